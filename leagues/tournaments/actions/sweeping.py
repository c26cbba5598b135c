"""What the worker does for tournaments. It is safe to run twice, or late."""

import logging
from datetime import timedelta

from django.utils import timezone

from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.strays import end_stray_games
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Tournament

logger = logging.getLogger(__name__)

RETRY_DELAY = timedelta(seconds=30)


def sweep() -> None:
    due = Tournament.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for tournament_id in list(due.values_list("id", flat=True)):
        try:
            bring_up_to_date(tournament_id)
        except Exception:
            logger.exception("Tournament %s could not be advanced. It will be retried.", tournament_id)
            Tournament.objects.filter(id=tournament_id).update(due_at=timezone.now() + RETRY_DELAY)


def bring_up_to_date(tournament_id: str) -> None:
    with locked_tournament(tournament_id) as loaded:
        tournament = loaded.tournament
    if tournament.due_at and tournament.due_at <= timezone.now():
        end_stray_games(LoadedTournament(tournament))
