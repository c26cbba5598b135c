"""Describes a logged error by where it happened, and never by the values that were in play.

An exception's text, a request's address and a library's message can each hold a secret or a name. No filter
would find them all, so none of them is read. The site's log has them.
"""

import errno
import hashlib
import logging
import re
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

OWN_PACKAGES = ("bowling_site", "games", "leagues", "physics")
MAX_FRAMES = 25
# Their ids let nobody in, whereas an unlisted tournament's id is its secret link.
NAMED_BY_ID = ("table", "league")
ID = re.compile(r"[A-Za-z0-9]{12}")
PLACEHOLDER = re.compile(r"(?P<noun>\w+ )?%[\d.]*[a-z]")

Frame = tuple[str, str, int]


@dataclass(frozen=True, slots=True)
class Sighting:
    """One occurrence of an error. Occurrences of the same error share a fingerprint."""

    fingerprint: str
    cause: str
    summary: str
    exception: str
    frames: str
    at: datetime


def is_fault_of_the_site(record: logging.LogRecord) -> bool:
    """Leave out a visitor's bad request, and the 503 that the health check gives on purpose."""
    status = getattr(record, "status_code", 500)
    return status >= 500 and (status != 503 or record.exc_info is not None)


def sighting_of(record: logging.LogRecord) -> Sighting:
    error = record.exc_info[1] if record.exc_info else None
    exception = f"{type(error).__module__}.{type(error).__name__}".removeprefix("builtins.") if error else ""
    frames = frames_of(error)
    own_frames = [frame for frame in frames if is_own(frame[0])]
    place, summary = place_and_summary(record)
    # Without its line, which an upgrade would move.
    raised_in = own_frames[-1][:2] if own_frames else ()
    return Sighting(
        fingerprint=hashlib.sha256(repr((place, exception, raised_in)).encode()).hexdigest(),
        cause=cause_of(record.name, error),
        summary=summary,
        exception=exception,
        frames="\n".join(f"{module}:{line} in {function}" for module, function, line in frames[-MAX_FRAMES:]),
        at=datetime.fromtimestamp(record.created, UTC),
    )


def is_own(module: str) -> bool:
    return module.partition(".")[0] in OWN_PACKAGES


def frames_of(error: BaseException | None) -> list[Frame]:
    """Name each frame by its module, since a file's path may name the owner's home folder."""
    return [
        (frame.f_globals.get("__name__", ""), frame.f_code.co_name, line)
        for frame, line in traceback.walk_tb(error.__traceback__ if error else None)
    ]


def place_and_summary(record: logging.LogRecord) -> tuple[str, str]:
    """Say where an error happened: first to group it by, and then for a reader, with the ids involved."""
    if match := getattr(getattr(record, "request", None), "resolver_match", None):
        place = f"/{match.route}"
        return place, with_ids(place, [match.kwargs.get(f"{noun}_id", "") for noun in NAMED_BY_ID])
    if record.name == "celery.app.trace" and (task := getattr(record, "data", None)):
        arguments = task["args"].split("'") if task["name"].startswith("games.tables.") else []
        return task["name"], with_ids(task["name"], arguments)
    if is_own(record.name):
        # Ruff's G rules keep values out of the project's own templates.
        return str(record.msg), filled_with_ids(str(record.msg), record.args or ())
    return record.name, record.name


def with_ids(place: str, values: list[str]) -> str:
    ids = ", ".join(filter(ID.fullmatch, values))
    return f"{place} ({ids})" if ids else place


def filled_with_ids(template: str, arguments: Iterable[object]) -> str:
    """Fill in the ids of tables and leagues, as in "Table %s failed", and leave out every other value."""
    values = map(str, arguments)

    def fill(placeholder: re.Match[str]) -> str:
        noun, value = placeholder["noun"] or "", next(values, "")
        return noun + (value if noun.strip().lower() in NAMED_BY_ID and ID.fullmatch(value) else "…")

    return PLACEHOLDER.sub(fill, template)


def cause_of(logger_name: str, error: BaseException | None) -> str:
    """Guess what the admin should look at. The answer is one of `RecentError.Cause`."""
    kinds = {f"{kind.__module__}.{kind.__name__}" for kind in type(error).__mro__}
    sqlite_code = getattr(error and error.__cause__, "sqlite_errorname", None)
    if getattr(error, "errno", None) == errno.ENOSPC or sqlite_code == "SQLITE_FULL":
        return "disk"
    if logger_name == "bowling_site.one_process.daily_backups":
        return "backup"
    if logger_name.startswith("games.notifications.mail"):
        return "mail"
    if kinds & {"django.db.utils.OperationalError", "django.db.utils.InterfaceError"}:
        return "database"
    if logger_name.startswith(("celery.worker.consumer", "kombu")) or kinds & {
        "redis.exceptions.RedisError",
        "kombu.exceptions.OperationalError",
    }:
        return "redis"
    return "program"
