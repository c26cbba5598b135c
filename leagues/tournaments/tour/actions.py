"""Starting a stop, and choosing a look for the ball. The rest of an attempt is any tournament's."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Forbidden, Invalid, RateLimited
from games.players.lock import lock_player
from games.players.models import Player
from games.players.preferences import set_preferences
from games.players.rate_limits import HOUR_S, SlotLimit
from games.tables.actions.limits import check_room_for_another
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.bots import entries_for
from leagues.tournaments.draws.finals import Format
from leagues.tournaments.models import Entry, Kind, Tournament
from leagues.tournaments.tour.career import Career, Progress
from leagues.tournaments.tour.pruning import prune_attempts
from leagues.tournaments.tour.stops import Stop

# How long a stop waits for each of its player's balls, for them to finish qualifying, and for each match.
TIME_AWAY = timedelta(days=30)
MAX_ATTEMPTS_AN_HOUR = 30


def start_or_resume(player: Player, number: int | None, *, by_hand: bool) -> Tournament:
    """Give the player's running attempt at a stop, or else open one. No number means their next stop."""
    with transaction.atomic():
        # So two presses at once see each other's attempt. No existing tournament may be locked after this.
        lock_player(player)
        career = Career.of(player)
        progress = career.at(number) if number else career.current
        if progress.running:
            return progress.running
        _check_may_start(player, progress)
        tournament = _open_stop(player, progress.stop, by_hand=by_hand)
        transaction.on_commit(lambda: prune_attempts(Career.of(player).at(progress.stop.number)), robust=True)
    return tournament


def choose_look(player: Player, name: str) -> None:
    """Paint the player's ball in a look that they have won. A blank name means the plain ball."""
    if name and name not in (look.name for look in Career.of(player).looks):
        detail = _("You have not won that ball yet. Each stop on the tour has one as its prize.")
        raise Invalid("look_not_won", detail, field="ball_look")
    set_preferences(player, ball_look=name)


def _check_may_start(player: Player, progress: Progress) -> None:
    if not progress.is_open:
        raise Forbidden("stop_locked", _("Win stop %d to open this one.") % (progress.stop.number - 1))
    check_room_for_another(player)
    if not SlotLimit(f"tour:{player.pk}", MAX_ATTEMPTS_AN_HOUR, HOUR_S).use_one():
        detail = _("You have started %d stops in the last hour, which is the limit. Try again later.")
        raise RateLimited("too_many_attempts", detail % MAX_ATTEMPTS_AN_HOUR)


def _open_stop(player: Player, stop: Stop, *, by_hand: bool) -> Tournament:
    tournament = Tournament(
        name=stop.title,
        kind=Kind.TOUR,
        tour_stop=stop.number,
        lane=stop.lane,
        by_hand=by_hand,
        clock_s=int(TIME_AWAY.total_seconds()),
        games=stop.games,
        finals=Format.STEPLADDER,
        finalists=stop.finalists,
        closes_at=timezone.now() + TIME_AWAY,
        time_to_turn_up=TIME_AWAY,
    )
    # The player enters first, so a complete tie in qualifying is theirs.
    field = [Entry(player=player), *entries_for(tournament, stop.bots(by_hand=by_hand))]
    return open_tournament(tournament, field)
