"""What every game shares at the table: the journal, and who a character is."""
