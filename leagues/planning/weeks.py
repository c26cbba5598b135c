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
    """Return the part that each week is in. `finished` gives it for the weeks of parts that are over.

    The other parts differ in length by a week at most.
    """
    done, left = max(finished, default=0), weeks - len(finished)
    return [*finished, *(done + index * (parts - done) // left + 1 for index in range(left))]


def plan_season(
    weeks: int, parts: int, position_every: int | None, playoff_teams: int, finished: Sequence[int] = ()
) -> list[PlannedWeek]:
    """Return a season's weeks, playoff included. Week 1 has no standings to make a position round from."""
    position_rounds = range(position_every, weeks + 1, position_every) if position_every else ()
    season = [
        PlannedWeek(number, part, "position" if number > 1 and number in position_rounds else "regular")
        for number, part in enumerate(divide(weeks, parts, finished), 1)
    ]
    return season + [PlannedWeek(weeks + 1 + n, parts, "playoff") for n in range(rounds_for(playoff_teams))]


def start_of(day: date, zone: ZoneInfo) -> datetime:
    """Return a day's first instant, even where the clocks repeat or skip midnight."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def window(day: date, days: int, zone: ZoneInfo) -> tuple[datetime, datetime]:
    return start_of(day, zone), start_of(day + timedelta(days), zone)


def last_day(closes_at: datetime, zone: ZoneInfo) -> date:
    return (closes_at - timedelta(seconds=1)).astimezone(zone).date()
