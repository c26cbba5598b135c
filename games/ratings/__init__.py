"""Players' records: kept up as games finish at tables, and read for profiles and leaderboards."""
