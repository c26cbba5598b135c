"""Telling people that their game has started, or that it is their turn."""

from datetime import timedelta

from django.utils.translation import gettext as _

from games.notifications.actions import notify, withdraw
from games.notifications.models import Kind
from games.tables.match import Match
from games.tables.models import Seat, Status

# Whoever bowls within this is at the table, and needs no telling.
GRACE = timedelta(seconds=15)


def topic_of(table_id: str) -> str:
    return f"table/{table_id}"


def notify_turns(match: Match) -> None:
    """Bring the notices of a game between people into line with it. A turn is news until its first ball."""
    if len(match.players) < 2 or match.table.status == Status.WAITING:
        return
    if match.up is None or _turn_has_just_begun(match):
        withdraw(topic_of(match.table.id))
    if match.up and not match.rolls:
        for seat in match.seats:
            _notify_seat(match, seat)
    elif match.up and match.up.pk != match.rolls[-1].seat_id:
        _notify_seat(match, match.up)


def _turn_has_just_begun(match: Match) -> bool:
    bowlers = [roll.seat_id for roll in match.rolls[-2:]]
    return len(bowlers) == 1 or len(set(bowlers)) == 2


def _notify_seat(match: Match, seat: Seat) -> None:
    table = match.table
    if not (seat.player_id and table.due_at):
        return
    if match.rolls:
        kind, text = Kind.TURN, _("It is your turn against %(others)s.")
    elif seat == match.up:
        kind, text = Kind.TURN, _("Your game against %(others)s has started, and you bowl first.")
    else:
        kind, text = Kind.START, _("Your game against %(others)s has started.")
    notify(
        seat.player_id,
        kind=kind,
        topic=topic_of(table.id),
        key=str(table.next_roll),
        text=text % {"others": ", ".join(str(other.name) for other in match.seats if other != seat)},
        path=table.get_absolute_url(),
        expires_at=table.due_at,
        by_mail=not table.is_live,
        delay=GRACE,
    )
