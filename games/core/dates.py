from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone


def utc_today() -> date:
    """The day is UTC's, so that it is over for everybody at once."""
    return timezone.now().astimezone(UTC).date()


def end_of_utc_day(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)
