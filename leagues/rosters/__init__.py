"""A league's bowlers and teams, and how people join and leave."""
