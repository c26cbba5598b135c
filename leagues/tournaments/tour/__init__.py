"""The tour: eight stops against bots, for a player alone. Each attempt at a stop is a tournament."""
