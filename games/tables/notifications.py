"""Telling people that their game has started, or that it is their turn."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.notifications.actions import store_notices, withdraw
from games.notifications.models import Notice, NoticeKind
from games.tables.loading import LoadedTable
from games.tables.models import Roll, Seat, Status

# Whoever bowls within this is at the table, and needs no telling.
NOTICE_DELAY = timedelta(seconds=15)


def topic_of(table_id: str) -> str:
    return f"table/{table_id}"


def notify_turns(loaded: LoadedTable, roll: Roll | None) -> None:
    """Bring the notices of a game between people into line with it, in at most one query.

    A turn is news until its first ball. `roll` is the ball that has just been bowled, if any.
    """
    table = loaded.table
    if len(loaded.players) < 2 or table.status == Status.WAITING:
        return
    if not (loaded.up and table.due_at):
        withdraw(topic_of(table.id))
        return
    served = _notices_before(loaded, roll.number, roll.seat, timezone.now()) if roll else []
    store_notices(served + _notices_before(loaded, table.next_roll, loaded.up, table.due_at))


def _notices_before(loaded: LoadedTable, number: int, up: Seat, expires_at: datetime) -> list[Notice]:
    """What people are told while the table waits for the roll of this number."""
    table = loaded.table
    if number > 1 and loaded.rolls[number - 2].seat_id == up.pk:
        return []
    notices = []
    for seat in loaded.seats if number == 1 else [up]:
        if seat.player_id and _can_be_told(loaded, seat):
            notices.append(
                Notice(
                    player_id=seat.player_id,
                    kind=NoticeKind.TURN if seat == up else NoticeKind.START,
                    topic=topic_of(table.id),
                    key=str(number),
                    text=_text(loaded, number, up, seat),
                    path=table.get_absolute_url(),
                    by_mail=not table.is_live,
                    send_at=timezone.now() + NOTICE_DELAY,
                    expires_at=expires_at,
                )
            )
    return notices


def _can_be_told(loaded: LoadedTable, seat: Seat) -> bool:
    """A live game is told only by push. At the start, the table was read before its last player sat."""
    return not loaded.table.is_live or not loaded.rolls or seat.number in loaded.seats_with_push


def _text(loaded: LoadedTable, number: int, up: Seat, seat: Seat) -> str:
    if number > 1:
        text = _("It is your turn against %(others)s.")
    elif seat == up:
        text = _("Your game against %(others)s has started, and you bowl first.")
    else:
        text = _("Your game against %(others)s has started.")
    return text % {"others": ", ".join(str(other.name) for other in loaded.seats if other != seat)}
