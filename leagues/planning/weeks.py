"""The shape of a season, and when each of its weeks runs."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from leagues.planning.bracket import rounds_for


class PlannedWeek(NamedTuple):
    number: int
    part: int
    kind: str


def divide(weeks: int, parts: int, finished: Sequence[int] = ()) -> list[int]:
    """The part of each week. Parts differ by a week at most, except for those whose weeks are `finished`."""
    done, left = max(finished, default=0), weeks - len(finished)
    return [*finished, *(done + index * (parts - done) // left + 1 for index in range(left))]


def plan_season(
    weeks: int, parts: int, position_every: int | None, playoff_teams: int, finished: Sequence[int] = ()
) -> list[PlannedWeek]:
    """Week 1 is never a position round, as there are no positions yet."""
    season = [
        PlannedWeek(
            number,
            part,
            "position" if position_every and number > 1 and number % position_every == 0 else "regular",
        )
        for number, part in enumerate(divide(weeks, parts, finished), 1)
    ]
    return season + [PlannedWeek(weeks + 1 + n, parts, "playoff") for n in range(rounds_for(playoff_teams))]


def start_of(day: date, zone: ZoneInfo) -> datetime:
    """A day's first instant. Of two midnights that is the first, and where clocks skip it, the jump."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def window(day: date, days: int, zone: ZoneInfo) -> tuple[datetime, datetime]:
    return start_of(day, zone), start_of(day + timedelta(days), zone)


def last_day(closes_at: datetime, zone: ZoneInfo) -> date:
    return (closes_at - timedelta(seconds=1)).astimezone(zone).date()
