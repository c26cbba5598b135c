"""The home page, which is the lobby for a player, and the guide to bowling."""
