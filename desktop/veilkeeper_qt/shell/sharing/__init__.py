"""The GM's side of the shared screen."""
