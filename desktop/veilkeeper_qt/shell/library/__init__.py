"""The start page: the ways to begin, and every campaign."""
