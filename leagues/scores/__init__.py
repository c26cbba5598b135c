"""Entering a real alley's scores: in the grid, from a scorebook's cards, or for the API and imports."""
