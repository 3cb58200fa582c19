"""What every game stands on: dice, odds, records, moves and sheet blocks."""
