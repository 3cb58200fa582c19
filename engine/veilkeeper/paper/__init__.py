"""Sheets as PDF: the only code that uses ReportLab."""
