"""The shared screen."""
