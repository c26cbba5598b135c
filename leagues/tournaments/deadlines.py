"""When qualifying closes and a match is due. Time during which the site was down is given back."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from django.utils import timezone

from games.realtime import downtime
from leagues.schedule.deadlines import LAST_STRETCH, after_downtime
from leagues.tournaments.models import FinalsMatch, Kind, Stage, Tournament

MAX_LAST_CALL = timedelta(hours=24)


def qualifying_ends(tournament: Tournament) -> datetime | None:
    """Give the close of qualifying. The daily open keeps to the calendar, since there is another tomorrow."""
    if tournament.closes_at is None or tournament.kind == Kind.DAILY:
        return tournament.closes_at
    return after_downtime(tournament.closes_at, min(tournament.closes_at - tournament.opens_at, LAST_STRETCH))


def last_call(tournament: Tournament) -> datetime | None:
    """Give the time to remind those with games left: when a quarter of the window remains, or a day."""
    if tournament.closes_at is None:
        return None
    return tournament.closes_at - min((tournament.closes_at - tournament.opens_at) / 4, MAX_LAST_CALL)


def has_closed(tournament: Tournament) -> bool:
    """Whether it is too late to enter or to start a qualifying game, even if the sweep has not yet looked."""
    if tournament.stage != Stage.QUALIFYING:
        return True
    ends_at = qualifying_ends(tournament)
    return ends_at is not None and ends_at <= timezone.now()


def matches_due(tournament: Tournament, matches: Iterable[FinalsMatch]) -> dict[int, datetime]:
    """Give the deadline of each match that is waiting, by its id. The site's downtime is read only once."""
    allowed = tournament.time_to_turn_up
    planned = {match.pk: match.called_at + allowed for match in matches if match.called_at}
    if not planned:
        return {}
    stretch = min(allowed, LAST_STRETCH)
    measured = downtime.measure(min(planned.values()) - stretch, timezone.now())
    return {
        pk: replace(measured, since=due - stretch).credit(due, max_grace=stretch)
        for pk, due in planned.items()
    }


def has_passed(deadline: datetime | None) -> bool:
    """Whether a deadline is behind us, with the site known to have been up until then."""
    now = timezone.now()
    return deadline is not None and deadline <= now and deadline <= downtime.measure(now, now).known_until
