"""The league API's requests and responses. Whether a value is allowed is for the actions to say."""

from pydantic import Field

from games.core.errors import Invalid
from games.core.schemas import RequestSchema, ResponseSchema
from leagues.scores.lineups import ScoreLine
from leagues.scoring.marks import read_mark
from leagues.sheet.export import PlainTable


class NewLine(RequestSchema):
    team: int
    bowler: int | None = Field(description="Null is a vacancy.")
    position: int | None = Field(None, description="Two lines with one position are a substitution.")
    games: list[int | str | None] = Field(description='A score, a mark such as "a", or null for no change.')
    pre_bowled: bool | None = Field(
        None, description="Whether they were bowled ahead, or null for no change."
    )

    def line(self) -> ScoreLine:
        try:
            games = {n: read_mark(str(cell)) for n, cell in enumerate(self.games, 1) if cell is not None}
        except ValueError as error:
            raise Invalid("no_such_score", str(error), field="games") from None
        return ScoreLine(self.team, self.bowler, games, self.position, self.pre_bowled)


class NewScores(RequestSchema):
    lines: list[NewLine]
    reason: str = ""
    version: int | None = Field(None, description="The week's version, as you last read it.")
    preview: bool = False


class LeagueSummary(ResponseSchema):
    id: str
    name: str
    season: int
    venue: str
    ruleset: str
    by_hand: bool
    """Whether its games are bowled by hand. False by sliders, and at a real alley."""
    team_size: int
    games_a_series: int
    version: int


class LeagueList(ResponseSchema):
    leagues: list[LeagueSummary]


class IdAndName(ResponseSchema):
    id: int
    name: str


class LeagueState(LeagueSummary):
    teams: list[IdAndName]
    bowlers: list[IdAndName]


class SheetState(ResponseSchema):
    tables: list[PlainTable]


class MarkState(ResponseSchema):
    game: int
    kind: str
    score: int | None


class LineState(ResponseSchema):
    team: int
    position: int
    bowler: int | None
    games: list[MarkState]
    pre_bowled: bool


class ScoresState(ResponseSchema):
    version: int
    lines: list[LineState]


class ScoresOutcome(ResponseSchema):
    """The `changes` to scores, and their `effects` on pairings, points and handicaps, in words."""

    changes: list[str]
    effects: list[str]
    needs_reason: bool
