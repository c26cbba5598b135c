"""The schema of a table's log, which docs/log-format.md describes."""

import json
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from games.core.logs import LogHeader
from games.tables.game_state import MAX_SEATS
from physics import Delivery, Recording

NAME = "second-arrow.table"
VERSION = 2


def since_format_2() -> Any:
    """Declare a field that is left out unless it is used, so that a log that needs none is of format 1."""
    return Field(default=None, exclude_if=lambda value: value is None)


class LogPart(BaseModel):
    model_config = ConfigDict(strict=True)


class LoggedRoll(LogPart):
    number: int
    seat: int
    frame: int
    ball: int
    delivery: dict[str, Any]
    meant: dict[str, Any] | None = since_format_2()
    release: dict[str, Any] | None = since_format_2()
    rack_before: list[Any]
    rack_after: list[Any]
    standing: list[int]
    digest: str


class LoggedSeat(LogPart):
    name: str | None
    bot: int | None
    hand: Literal["left", "right"] | None = since_format_2()
    frames: list[Any]
    total: int
    place: int | None


class LoggedEnding(LogPart):
    cause: Literal["bowled", "resigned", "timed_out"]
    seat: int | None


class LoggedDeparture(LogPart):
    """A seat that left after the roll of this number, while the others played on."""

    seat: int
    cause: Literal["resigned", "timed_out"]
    after_roll: int


class TableLog(LogHeader):
    engine: int
    table: str
    ruleset: str
    lane: str
    release_mapping: int | None = since_format_2()
    roll_off: bool | None = since_format_2()
    status: Literal["waiting", "playing", "finished", "cancelled", "void"]
    seed: str | None
    key: Annotated[str, Field(pattern=r"^[ -~]*$")] | None
    key_hash: str
    ending: LoggedEnding | None
    seats: Annotated[list[LoggedSeat], Field(min_length=1, max_length=MAX_SEATS)]
    rolls: list[LoggedRoll]
    departures: list[LoggedDeparture] | None = since_format_2()

    @property
    def needs_format_2(self) -> bool:
        has_left_hander = any(seat.hand == "left" for seat in self.seats)
        return self.release_mapping is not None or has_left_hander or bool(self.departures or self.roll_off)


def digest(delivery: Delivery, recording: Recording) -> str:
    """Hash a recording with its delivery, since two gutter balls can look the same to the millimetre."""
    text = json.dumps([delivery.notches, recording], sort_keys=True, separators=(",", ":"))
    return sha256(text.encode()).hexdigest()
