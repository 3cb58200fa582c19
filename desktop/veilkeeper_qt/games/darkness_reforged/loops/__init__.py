"""Writing a Loop."""
