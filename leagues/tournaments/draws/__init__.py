"""Who ranks where, and who meets whom. Pure arithmetic: an entry is known only by its number."""
