"""The form in which a wager is set."""
