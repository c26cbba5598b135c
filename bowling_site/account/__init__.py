"""A player's settings, their export and their deletion, which reach into every app."""
