"""Finds hints, from what the player has seen, and best lines, from every card."""

from games.solitaire.solver.best import BestLine, best_lines, best_of
from games.solitaire.solver.hints import hint

__all__ = ["BestLine", "best_lines", "best_of", "hint"]
