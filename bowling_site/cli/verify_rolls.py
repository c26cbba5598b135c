"""`verify-rolls`: re-simulate games from their logs, with no database."""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from enum import IntEnum
from pathlib import Path

from games.core.logs import Mismatch, Unreadable
from games.solitaire import log as solitaire_log
from games.tables.log import format as table_format
from games.tables.log.verify import verify as verify_table

MAX_BYTES = 1_000_000
VERIFIERS: dict[str, Callable[[object], str]] = {
    table_format.NAME: verify_table,
    solitaire_log.NAME: solitaire_log.verify,
}


class ExitCode(IntEnum):
    VERIFIED = 0
    MISMATCH = 1
    UNREADABLE = 2


def verify_rolls(names: Iterable[str]) -> ExitCode:
    """Report on every log, and give the worst result."""
    return max(report(name) for name in names)


def report(name: str) -> ExitCode:
    try:
        print(f"{name}: verified: {verify(read(name))}")
    except Mismatch as mismatch:
        print(f"{name}: mismatch: {mismatch}", file=sys.stderr)
        return ExitCode.MISMATCH
    except Unreadable as cause:
        print(f"{name}: not a readable log: {cause}", file=sys.stderr)
        return ExitCode.UNREADABLE
    return ExitCode.VERIFIED


def read(name: str) -> object:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(error.strerror) from error
    if len(content) > MAX_BYTES:
        raise Unreadable(f"it is over {MAX_BYTES:,} bytes, which no game needs")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"it is cut off, or is not JSON ({error})") from error


def verify(log: object) -> str:
    match log:
        case {"format": str(name)} if name in VERIFIERS:
            return VERIFIERS[name](log)
        case _:
            raise Unreadable(f"its format is none of ours ({', '.join(VERIFIERS)})")
