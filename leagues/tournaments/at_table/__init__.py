"""What a table's page tells a player of the tournament that their game is part of."""
