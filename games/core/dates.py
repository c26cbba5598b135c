"""Gives the day in UTC, and the time zones that a player or a league may be in."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import available_timezones

from django.utils import timezone


def utc_today() -> date:
    """Return today's date in UTC, for a day that must end for everybody at once."""
    return timezone.now().astimezone(UTC).date()


def end_of_utc_day(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


@cache
def time_zone_names() -> frozenset[str]:
    # Some systems list "localtime", which is the machine's own setting and not a place.
    return frozenset(available_timezones() - {"localtime"})
