"""Opens a tournament that a player runs."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.guests import check_signed_up
from games.players.lock import lock_player
from games.players.models import Player
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.bots import MAX_BOTS, bot_field
from leagues.tournaments.hosting.terms import check_terms, require
from leagues.tournaments.models import Entry, Tournament

MAX_RUNNING_TOURNAMENTS = 20
MAX_RUNNING_BOTS = 128


@transaction.atomic
def host_tournament(
    organizer: Player, tournament: Tournament, entries: Iterable[Entry] = (), *, bots: int = 0
) -> Tournament:
    """Check and save a draft, with its first entries and some bots. The organizer is not entered."""
    check_signed_up(organizer)
    check_terms(tournament)
    require(0 <= bots <= MAX_BOTS, "bots", _("A tournament can have up to %d bots.") % MAX_BOTS)
    require(tournament.is_online or not bots, "bots", _("Bots bowl only online."))
    _check_room(organizer, bots)
    tournament.organizer = organizer
    return open_tournament(tournament, [*entries, *bot_field(tournament, bots)])


def _check_room(organizer: Player, bots: int) -> None:
    # The lock makes two requests at once count each other's tournament.
    locked = lock_player(organizer)
    running = Tournament.objects.filter(organizer=locked, finished_at=None)
    if running.count() >= MAX_RUNNING_TOURNAMENTS:
        detail = _("You are running %d tournaments, which is the limit. Finish or call off one first.")
        raise Conflict("too_many_tournaments", detail % MAX_RUNNING_TOURNAMENTS)
    room = MAX_RUNNING_BOTS - Entry.objects.filter(tournament__in=running, bot__isnull=False).count()
    if bots > max(room, 0):
        detail = _("Your running tournaments can have %(most)d bots in all. There is room for %(room)d more.")
        raise Conflict("too_many_bots", detail % {"most": MAX_RUNNING_BOTS, "room": room}, field="bots")
