"""Sheets from the window to paper."""
