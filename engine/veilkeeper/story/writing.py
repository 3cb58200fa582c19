"""Changing the player's own words in the journal."""

MOVES = ()
