"""Sheets on screen: a model of their fields, and a drawer for each shape of block."""
