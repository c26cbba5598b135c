"""A player's profile, as the API gives it and the page shows it, and a report of a player."""

from datetime import datetime

from pydantic import Field

from games.core.figures.schemas import LeaveState, RateState
from games.core.schemas import AsciiText, RequestSchema, ResponseSchema
from games.ratings.models import MAX_NOTE_LENGTH, ReportReason


class TrendPoint(ResponseSchema):
    """A game's total, and the average of the ten games up to it."""

    total: int
    average: float


class RivalryState(ResponseSchema):
    name: str
    wins: int
    draws: int
    losses: int


class RecentGame(ResponseSchema):
    """A finished game. If it was private, an outsider gets null for its `table` and `opponents`."""

    table: str | None
    opponents: list[str | None] | None
    finished_at: datetime
    lane: str
    total: int
    place: int | None
    level: bool
    """Whether another seat shared this place."""
    ended_early: bool
    rating_change: int | None


class RecordState(ResponseSchema):
    games: int
    average: float | None
    high_game: int | None
    high_series: int | None
    trend: list[TrendPoint]
    rates: dict[str, RateState]
    """`strikes`, `spares`, `single_pins`, `splits_left` and `splits_made`."""
    leaves: list[LeaveState]
    head_to_head: list[RivalryState]
    recent: list[RecentGame]


class ProfileState(ResponseSchema):
    name: str
    ruleset: str
    by_hand: bool
    """Whether this is their profile by hand, and not by sliders. The two share no figure."""
    rating: int | None
    rated_games: int
    provisional: bool
    games_to_qualify: int
    rated_lanes: RecordState | None
    solvable_lanes: RecordState | None


class NewPlayerReport(RequestSchema):
    reason: ReportReason = Field(strict=False)
    note: str = Field("", description=f"Up to {MAX_NOTE_LENGTH} characters. The reason `other` needs one.")
    table: AsciiText | None = Field(None, description="The id of a game in which the player has bowled.")


class SentPlayerReport(ResponseSchema):
    name: str
    table: str | None
