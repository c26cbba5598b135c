"""The hint, which sees what the player sees, and the best line, which sees every card."""

from games.solitaire.solver.best import BestLine, best_lines, best_of
from games.solitaire.solver.hints import hint

__all__ = ["BestLine", "best_lines", "best_of", "hint"]
