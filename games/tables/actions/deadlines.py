"""Enforcing a deadline, with the site's own downtime given back first."""

from django.utils import timezone

from games.realtime import uptime
from games.tables import clocks
from games.tables.actions.lock import publish
from games.tables.actions.turns import close, forfeit
from games.tables.match import Match
from games.tables.models import Ending, Status


def is_too_late(match: Match) -> bool:
    """Whether a player's move comes after the deadline, which has then ended the game."""
    due_at = match.table.due_at
    if due_at is None or due_at > timezone.now():
        return False
    settle_clock(match)
    return match.table.is_over


def settle_clock(match: Match) -> None:
    """Move the deadline past any downtime, or end a table whose time ran out while the site was up."""
    table, now = match.table, timezone.now()
    if not (table.due_at and table.clock_from) or (match.up and match.up.bot):
        return
    measured = uptime.measure(table.clock_from, now)
    due_at = clocks.after_downtime(table.due_at, measured.outages, since=table.clock_from)
    if due_at <= measured.known_until:
        expire(match)
        publish(match)
    elif due_at != table.due_at:
        table.due_at, table.clock_from = due_at, max(end for _, end in measured.outages)
        publish(match)


def expire(match: Match) -> None:
    if match.up:
        forfeit(match, match.up, Ending.TIMED_OUT)
    else:
        close(match, Status.CANCELLED)
