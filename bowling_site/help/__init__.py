"""The manual for players and organizers, served from its Markdown in docs/help."""
