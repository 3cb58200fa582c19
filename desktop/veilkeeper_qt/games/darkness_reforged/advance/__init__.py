"""Spending Scars."""
