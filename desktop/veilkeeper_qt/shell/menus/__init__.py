"""The menu bar, and keys that work everywhere."""
