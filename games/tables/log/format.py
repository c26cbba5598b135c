"""The schema of a table's log, which docs/log-format.md describes."""

import json
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from games.core.logs import LogHeader
from games.tables.game_state import MAX_SEATS
from physics import Delivery, Recording

NAME = "second-arrow.table"
VERSION = 1


class LogPart(BaseModel):
    model_config = ConfigDict(strict=True)


class LoggedRoll(LogPart):
    number: int
    seat: int
    frame: int
    ball: int
    delivery: dict[str, Any]
    rack_before: list[Any]
    rack_after: list[Any]
    standing: list[int]
    digest: str


class LoggedSeat(LogPart):
    name: str | None
    bot: int | None
    frames: list[Any]
    total: int
    place: int | None


class LoggedEnding(LogPart):
    cause: Literal["bowled", "resigned", "timed_out"]
    seat: int | None


class TableLog(LogHeader):
    engine: int
    table: str
    ruleset: str
    lane: str
    status: Literal["waiting", "playing", "finished", "cancelled", "void"]
    seed: str | None
    key: Annotated[str, Field(pattern=r"^[ -~]*$")] | None
    key_hash: str
    ending: LoggedEnding | None
    seats: Annotated[list[LoggedSeat], Field(min_length=1, max_length=MAX_SEATS)]
    rolls: list[LoggedRoll]


def digest(delivery: Delivery, recording: Recording) -> str:
    """Hash a recording with its delivery, since two gutter balls can look the same to the millimetre."""
    text = json.dumps([delivery.notches, recording], sort_keys=True, separators=(",", ":"))
    return sha256(text.encode()).hexdigest()
