"""Reads the spreadsheets of scores that organizers bring. It needs no Django; start at `reading.py`."""
