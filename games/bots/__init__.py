"""Bots that find their lines with the physics, and miss them as often as their level says."""

from games.bots.choice import choose
from games.bots.levels import LEVELS, Level
from games.bots.lines import best_line

__all__ = ["LEVELS", "Level", "best_line", "choose"]
