"""Entering the daily open, which opens it if nobody has yet."""

from django.db import IntegrityError, transaction

from games.core.dates import utc_today
from games.players.models import Player
from leagues.tournaments.actions.entering import enter
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.bots import entries_for
from leagues.tournaments.daily.days import DailyOpen
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Kind, Tournament


def resume_or_enter(player: Player, *, by_hand: bool) -> Tournament:
    """Give the open in which the player has a game running, even if midnight has passed, or else today's."""
    opens = Tournament.objects.filter(kind=Kind.DAILY, by_hand=by_hand, finished_at=None)
    running = opens.filter(entries__player=player, entries__scores__state=ScoreState.IN_PLAY)
    return running.first() or enter_daily_open(player, by_hand=by_hand)


@transaction.atomic
def enter_daily_open(player: Player, *, by_hand: bool) -> Tournament:
    """Enter today's open. If the entry is refused, no open is left behind."""
    today = DailyOpen(utc_today(), by_hand)
    tournament = today.stored() or _open(today)
    enter(player, tournament.id)
    return tournament


def _open(daily: DailyOpen) -> Tournament:
    tournament = daily.unsaved()
    try:
        return open_tournament(tournament, entries_for(tournament, daily.bots))
    except IntegrityError:
        # Somebody else opened it at the same moment.
        return Tournament.objects.get(day=daily.day, by_hand=daily.by_hand)
