"""Every write to a tournament. Each takes its lock, and ends by bringing it up to date."""
