"""Creating a league, its settings and organizers, and starting its next season."""
