"""Bowlers and qualifying scores, into an alley's tournament from a spreadsheet and out again."""
