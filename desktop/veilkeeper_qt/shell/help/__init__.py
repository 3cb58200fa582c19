"""The manual, and the way to its page for what is on screen."""
