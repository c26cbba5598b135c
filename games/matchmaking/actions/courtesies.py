"""What one bowler can do for another during a game."""

from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.errors import Conflict, Invalid, TooOften
from games.matchmaking.actions.blocking import is_unwelcome
from games.matchmaking.pushes import push_news
from games.players.models import Player
from games.tables import clocks
from games.tables.access import watch
from games.tables.actions.bowling import own_seat
from games.tables.actions.deadlines import is_too_late
from games.tables.actions.lock import locked_table, publish
from games.tables.match import Match

CHEERS = {
    "good-luck": _("Good luck!"),
    "nice-ball": _("Nice ball!"),
    "great-spare": _("Great spare!"),
    "robbed": _("You were robbed!"),
    "thanks": _("Thanks!"),
    "good-game": _("Good game!"),
}
BETWEEN_CHEERS_S = 5
MAX_CLOCKS_IN_HAND = 3


def cheer(table_id: str, player: Player, name: str) -> None:
    if name not in CHEERS:
        detail = gettext("The cheer must be one of: %s.") % ", ".join(CHEERS)
        raise Invalid("bad_cheer", detail, field="cheer")
    match = watch(table_id, player)
    seat = own_seat(match, player)
    if not cache.add(f"cheer:{table_id}:{player.pk}", 1, timeout=BETWEEN_CHEERS_S):
        raise TooOften("cheering_too_often", gettext("Leave %d seconds between cheers.") % BETWEEN_CHEERS_S)
    if not is_unwelcome(match, player):
        push_news(match, "cheer", seat=seat.number, cheer=name)


def give_time(table_id: str, player: Player) -> Match:
    """Add one ball's time to the clock of the opponent who is up."""
    with locked_table(table_id) as match:
        seat, table = own_seat(match, player), match.table
        if not (match.up and match.up.player and match.up != seat and table.due_at):
            raise Conflict("no_clock_to_extend", gettext("You can give time only while an opponent is up."))
        if not is_too_late(match):
            most = MAX_CLOCKS_IN_HAND * clocks.time_to_bowl(table.clock_s, first_ball=True)
            table.due_at += clocks.time_to_bowl(table.clock_s, first_ball=False)
            if table.due_at - timezone.now() > most:
                raise Conflict(
                    "time_enough", gettext("Your opponent has all the time that a clock can hold.")
                )
            publish(match)
            push_news(match, "time", seat=seat.number)
            return match
    # Outside the transaction, which must keep the ending.
    raise Conflict("too_late", gettext("Too late: the clock had already run out."))
