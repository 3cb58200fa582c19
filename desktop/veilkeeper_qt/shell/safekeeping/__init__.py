"""So that nothing is lost: backups, the ways out when a file fails, and unexpected faults."""
