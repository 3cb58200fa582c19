"""The window. It holds no rules and no SQL."""
