"""Safety tools on the GM's screen."""
