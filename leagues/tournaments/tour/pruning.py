"""Deletes old attempts at a stop, since each holds a game or more for every bot in its field."""

from leagues.tournaments.actions.discarding import discard_tournament
from leagues.tournaments.tour.career import Progress

# At each stop, beside every win and the best finish.
LATEST_ATTEMPTS_KEPT = 3


def prune_attempts(progress: Progress) -> None:
    """The player's own games stay. This locks tables, so hold no other lock."""
    for entry in progress.attempts[:-LATEST_ATTEMPTS_KEPT]:
        if entry.place != 1 and entry != progress.best:
            discard_tournament(entry.tournament_id)
