"""What the worker does for tournaments. It is safe to run twice, or late."""

import logging
from contextvars import ContextVar
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.core.errors import NotFound
from games.tables.right_of_way import right_of_way
from leagues.tournaments.actions.lock import locked_row
from leagues.tournaments.actions.strays import end_stray_games, stray_games
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Tournament

logger = logging.getLogger(__name__)

RETRY_DELAY = timedelta(seconds=30)

# Each game that ends brings its tournament up to date. Ending 256 would otherwise nest 256 calls deep.
_is_ending_strays = ContextVar("is_ending_strays", default=False)


def sweep() -> None:
    due = Tournament.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for tournament_id in list(due.values_list("id", flat=True)):
        right_of_way.give_way()
        try:
            bring_up_to_date(tournament_id)
        except NotFound:
            pass  # It was deleted meanwhile.
        except (InterfaceError, OperationalError):
            raise  # The database is at fault and not this tournament, so the next sweep may try again.
        except Exception:
            logger.exception("Tournament %s could not be advanced. It will be retried.", tournament_id)
            Tournament.objects.filter(id=tournament_id).update(due_at=timezone.now() + RETRY_DELAY)


def bring_up_to_date(tournament_id: str) -> None:
    """Do all that is due, and end the games that no longer count. This locks tables, so hold no lock."""
    if _is_ending_strays.get():
        return
    tournament = _advance(tournament_id)
    if tournament.due_at and tournament.due_at <= timezone.now():
        loaded = LoadedTournament(tournament)
        if stray_games(loaded):
            token = _is_ending_strays.set(True)
            try:
                end_stray_games(loaded)
            finally:
                _is_ending_strays.reset(token)
            _advance(tournament_id)


def _advance(tournament_id: str) -> Tournament:
    """Taking the lock collects the results, and letting it go does all that follows from them."""
    with locked_row(tournament_id) as tournament:
        return tournament
