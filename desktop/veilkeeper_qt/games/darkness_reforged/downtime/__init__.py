"""The Downtime page: actions, then the Table of Changes."""
