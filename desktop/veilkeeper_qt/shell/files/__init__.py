"""Files that the player picks, drops, imports or exports."""
