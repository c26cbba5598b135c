"""Games on the simulated lane. A table has one to four seats, which take turns, and it keeps every ball."""
