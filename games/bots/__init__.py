"""Bots that find their lines with the physics, and miss them as often as their level says."""

from games.bots.choice import choose
from games.bots.levels import LEVELS, Level
from games.bots.lines import best_line
from games.bots.reading import RecalledBall, Sighting

__all__ = ["LEVELS", "Level", "RecalledBall", "Sighting", "best_line", "choose"]
