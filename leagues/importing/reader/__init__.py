"""Reads the score sheets that organizers bring, and writes spreadsheets. Needs no Django."""
