"""Doing what is due. All of it is safe to run twice, late or never."""

from django.db.models import Q
from django.utils import timezone

from games.bots import LEVELS, choose
from games.tables import uptime
from games.tables.actions.bowling import Attempt, deliver
from games.tables.actions.deadlines import settle_clock
from games.tables.actions.lock import locked_table
from games.tables.match import Match, find_table
from games.tables.models import Table
from physics import PATTERNS

MOST_TABLES_A_SWEEP = 500


def due_tables() -> list[str]:
    """Tables that are owed a bot's ball, an expiry, or the time that the last outage took from them."""
    owed = Q(due_at__lte=timezone.now())
    if ended_at := uptime.last_outage_ended():
        owed |= Q(due_at__isnull=False, clock_from__lt=ended_at)
    return list(
        Table.objects.filter(owed).order_by("due_at").values_list("id", flat=True)[:MOST_TABLES_A_SWEEP]
    )


def advance(table_id: str) -> None:
    # A bot thinks before the lock is taken, since on SQLite that lock stops every table.
    attempt = bot_attempt(Match.at(find_table(table_id)))
    with locked_table(table_id) as match:
        if attempt and match.up and attempt.number == match.table.next_roll:
            deliver(match, match.up, attempt)
        else:
            settle_clock(match)


def bot_attempt(match: Match) -> Attempt | None:
    seat, number = match.up, match.table.next_roll
    if not (seat and seat.bot):
        return None
    luck = f"{match.table.seed}/{seat.number}/{number}"
    pattern, seen = PATTERNS[match.table.lane], match.play.sightings(seat.number)
    delivery = choose(LEVELS[seat.bot], match.play.rack, pattern, seen, luck)
    return Attempt(f"bot-{number}", number, delivery)
