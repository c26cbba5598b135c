"""What an online tournament tells its players. Each has at most one notice from it at a time."""
