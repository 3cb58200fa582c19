"""The journal: its model and views, mending, and the chronicle made from it."""
