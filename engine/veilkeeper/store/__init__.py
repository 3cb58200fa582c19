"""The campaign file: the only code that speaks SQL."""
