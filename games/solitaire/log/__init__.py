"""A finished game's log, from which anybody can deal and play it again."""

from games.solitaire.log.format import NAME
from games.solitaire.log.verifying import verify
from games.solitaire.log.writing import log_of

__all__ = ["NAME", "log_of", "verify"]
