"""Writing CSV and Excel files in which text stays text."""
