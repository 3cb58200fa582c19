"""Questions that the dice answer, for a player with no GM."""

MOVES = ()
