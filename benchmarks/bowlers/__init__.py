"""Simulated bowlers, and the games that they bowl."""
