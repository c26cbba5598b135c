"""A table's log, from which anybody can re-simulate its game. Only `write` needs Django."""
