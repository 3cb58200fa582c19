"""Taking in what a player filled in on an exported sheet."""
