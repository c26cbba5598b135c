"""Every write to a league. Each action takes the league's lock."""
