"""Bowling Solitaire: a card game for one, scored as ten-pin."""
