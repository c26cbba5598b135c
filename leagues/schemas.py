"""The shapes of the leagues' API requests. Whether a value is allowed is for the actions to say."""

from pydantic import Field

from games.core.errors import Invalid
from games.core.schemas import RequestSchema
from leagues.scores.lineups import ScoreLine
from leagues.scoring.marks import read_mark


class NewLine(RequestSchema):
    team: int
    bowler: int | None = Field(description="Null is a vacancy.")
    position: int | None = None
    games: list[int | str | None] = Field(
        description='A score, or a mark such as "a". Null leaves a game alone.'
    )

    def line(self) -> ScoreLine:
        try:
            games = {
                number: read_mark(str(cell))
                for number, cell in enumerate(self.games, start=1)
                if cell is not None
            }
        except ValueError as error:
            raise Invalid("no_such_score", str(error), field="games") from None
        return ScoreLine(self.team, self.bowler, games, self.position)


class NewScores(RequestSchema):
    lines: list[NewLine]
    reason: str = ""
    version: int | None = Field(None, description="The week's, as you last read it.")
    preview: bool = False
