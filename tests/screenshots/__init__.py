"""Retakes the pictures in docs/ by doing what the help says. `bin/screenshots` runs each `take_` function."""
