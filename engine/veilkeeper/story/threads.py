"""Open questions of the story."""

MOVES = ()
RECORDS = ()
