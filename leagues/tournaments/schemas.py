"""The requests and responses of tournaments. `hosting/terms.py` says whether a value is allowed."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, ConfigDict, Field

from games.core.schemas import RequestSchema, ResponseSchema
from games.tables.schemas import PostedHand
from leagues.tournaments.draws.finals import Format, MatchState
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Kind, Stage
from physics import Hand

# A strict one would refuse JSON's text.
PostedMoment = Annotated[AwareDatetime, Field(strict=False)]
# These bounds only keep a number within what a duration can hold.
PostedSeconds = Annotated[int, Field(ge=0, le=10**9)]


class NewTournament(RequestSchema):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "Friday Open", "games": 3, "lane": "house"}]}
    )

    name: str
    games: int | None = Field(None, description="How many qualifying games each entrant bowls.")
    lane: str | None = Field(None, description="Any lane that wears, so not `classic`.")
    ruleset: str | None = None
    by_hand: bool | None = None
    venue: Literal["online", "alley"] | None = None
    is_public: bool | None = Field(None, alias="public", description="Whether it is listed for everybody.")
    opens_at: PostedMoment | None = Field(None, description="Now, if left out.")
    closes_at: PostedMoment | None = Field(None, description="A day after it opens, if left out.")
    handicap_percent: int | None = None
    handicap_basis: int | None = None
    handicap_cap: int | None = Field(None, description="The highest handicap. No limit, if left out.")
    finals: Literal["none", "stepladder", "bracket"] | None = None
    finalists: int | None = None
    time_to_turn_up: PostedSeconds | None = Field(None, description="In seconds, for each match.")
    clock_s: int | None = Field(None, alias="clock", description="The seconds allowed for each ball.")
    bots: int | None = Field(None, description="How many bots fill the field.")


class TournamentGameRequest(RequestSchema):
    hand: PostedHand = Hand.RIGHT


class TournamentSummary(ResponseSchema):
    """A tournament's terms, and the stage that it is at."""

    id: str
    url: str
    name: str
    kind: Kind
    organizer: str | None
    stage: Stage
    venue: str
    public: bool
    ruleset: str
    lane: str | None
    by_hand: bool
    clock: int
    games: int
    handicap_percent: int
    handicap_basis: int
    handicap_cap: int | None
    finals: Format
    finalists: int
    opens_at: str
    closes_at: str | None
    time_to_turn_up: int


class TournamentList(ResponseSchema):
    public: list[TournamentSummary]
    yours: list[TournamentSummary]
    """Those that you run or have entered."""


class TournamentStanding(ResponseSchema):
    name: str
    total: int
    """The qualifying pins, with any handicap. A game in play counts as it stands."""
    place: int
    """The place in qualifying, and once the tournament has finished, the final place."""


class TournamentScore(ResponseSchema):
    """A qualifying game, or a match's game or roll-off."""

    number: int
    state: ScoreState
    pins: int | None
    """Without the handicap."""
    table: str | None


class TournamentEntry(ResponseSchema):
    id: int
    name: str
    bot: int | None
    """A bot's level."""
    handicap: int
    """The pins that are added to each game."""
    withdrawn: bool
    qualifying_place: int | None
    """Null for somebody who has not bowled, or who withdrew during qualifying."""
    games: list[TournamentScore]


class TournamentSide(ResponseSchema):
    entry: int
    name: str
    seed: int
    scores: list[TournamentScore]
    """Number 1 is the game, and each later one is a roll-off."""


class TournamentMatch(ResponseSchema):
    round: int
    number: int
    state: MatchState
    sides: list[TournamentSide]
    """Those who are known so far, the higher seed first."""
    winner: int | None
    """The id of an entry."""
    turn_up_by: str | None


class TournamentState(TournamentSummary):
    """A tournament, with its standings and its draw."""

    standings: list[TournamentStanding]
    """Best first. Somebody who has not bowled is only in `entries`."""
    entries: list[TournamentEntry]
    draw: list[TournamentMatch]
    """The matches of the finals, in the order of their rounds. It is empty until qualifying is over."""
    winner: str | None
