"""Gives the day in UTC, a moment in words, and the time zones that a player or a league may be in."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import available_timezones

from django.utils import dateformat, timezone


def utc_today() -> date:
    """Return today's date in UTC, for a day that must end for everybody at once."""
    return timezone.now().astimezone(UTC).date()


def end_of_utc_day(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def moment_in_words(moment: datetime, zone: tzinfo | None = None) -> str:
    """Write "Tue 3 Mar, 19:30 CET" in this zone, or else the reader's. Stored text must name its zone."""
    return dateformat.format(timezone.localtime(moment, zone), "D j M, H:i T")


@cache
def time_zone_names() -> frozenset[str]:
    # Some systems list "localtime", which is the machine's own setting and not a place.
    return frozenset(available_timezones() - {"localtime"})
