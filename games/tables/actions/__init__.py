"""Every write to a table. Each action takes the table's lock, and ends by publishing what it changed."""
