"""The shapes of what `state.py` says, for the API's description."""

from typing import Literal

from games.core.answers import Answer, Card
from games.tables.schemas import PostedDelivery

Rows = list[list[int]]


class Ending(Answer):
    cause: Literal["bowled", "resigned", "timed_out"]
    seat: int | None
    """The one that ended it early."""


class Result(Answer):
    verdict: str
    """Who won, in words."""
    early_end: str
    """Who left, and how many frames each seat had bowled. Empty if nobody left."""


class Seat(Card):
    name: str | None
    """Null while it is open."""
    player: int | None
    bot: int | None
    """Its level."""
    place: int | None
    last: PostedDelivery | None
    barred: PostedDelivery | None
    """The delivery that the repeat rule forbids next."""


class Table(Answer):
    id: str
    status: Literal["waiting", "playing", "finished", "cancelled", "void"]
    version: int
    """Goes up by one with each change."""
    ruleset: str
    lane: str
    key_hash: str
    """SHA-256 of the sealed key that lays the lanes."""
    private: bool
    rated: bool
    """Turns false if the game ends in a way that is not rated."""
    clock: int
    """Seconds a ball."""
    next_roll: int
    """The `number` to send with the next ball."""
    turn: int | None
    """The index of the seat that is up."""
    frame: int | None
    ball: int | None
    rack: Rows
    """In mm: `[pin, x, y]` for a standing pin, and `[pin, x, y, dx, dy]` for wood."""
    due_at: str | None
    now: str
    ending: Ending | None
    result: Result | None
    seats: list[Seat]
    invite_url: str | None = None
    """For a player who opens or reads a waiting table."""


class PinMotion(Answer):
    pin: int
    path: Rows
    """`[ms, x, y]` keyframes."""
    fell_ms: int | None
    toward: list[int] | None
    axis: Rows = []
    """`[ms, dx, dy]` keyframes, for a fallen candlepin."""


class Recording(Answer):
    duration_ms: int
    hit_ms: int | None
    gutter_ms: int | None
    ball: Rows
    """`[ms, x, y]` keyframes."""
    pins: list[PinMotion]
    knocks: Rows
    """`[ms, kind, mm a second]`."""


class Arrival(Answer):
    board: float
    angle_deg: float


class Roll(Answer):
    number: int
    seat: int
    frame: int
    ball: int
    delivery: PostedDelivery
    rack_before: Rows
    rack_after: Rows
    standing: list[int]
    recording: Recording
    card: Card
    """Its seat's, as this ball left it."""
    arrival: Arrival | None
    """At the head pin. Null from the gutter."""
    remark: str | None
    feat: Literal["strike", "turkey", "conversion", "perfect"] | None
    sweep: Literal["all", "fallen"] | None


class CatchUp(Answer):
    version: int
    table: Table
    rolls: list[Roll]
