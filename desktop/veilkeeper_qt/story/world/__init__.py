"""Clocks, threads and people."""
