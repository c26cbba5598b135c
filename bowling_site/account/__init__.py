"""Exporting and deleting an account, both of which reach into every app."""
