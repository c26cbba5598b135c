"""Importing a spreadsheet of scores. `reader` parses the file, and the rest fits it to a league."""
