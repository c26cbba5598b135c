"""The daily open: a tournament for each day and way, which exists only once somebody has entered it."""
