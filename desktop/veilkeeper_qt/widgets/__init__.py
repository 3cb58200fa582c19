"""Controls that every page and game builds from."""
