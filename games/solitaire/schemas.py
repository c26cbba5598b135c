"""The API's requests and responses. Whether a move is allowed is for the rules to say."""

from typing import Annotated, Literal, cast

from pydantic import Field

from games.core.errors import Invalid
from games.core.schemas import CardState, RequestId, RequestSchema, ResponseSchema
from games.solitaire.actions import StepRequest
from games.solitaire.models import DEFAULT_RULES
from games.solitaire.rules import CardPlay, IllegalMove, move_from_json
from games.solitaire.rules.deck import Suit
from games.solitaire.rules.moves import CardPlayJson, MoveJson


class NewSolitaire(RequestSchema):
    rules: str = DEFAULT_RULES
    daily: bool = False


class AtVersion(RequestSchema):
    version: Annotated[int, Field(ge=0, le=10_000)]


class NewStep(AtVersion):
    request_id: RequestId

    def step(self) -> StepRequest:
        return StepRequest(self.request_id, self.version)


class ChosenCards(RequestSchema):
    pile: int
    pins: Annotated[list[int], Field(max_length=10)]

    def play(self) -> CardPlay:
        try:
            return cast("CardPlay", move_from_json({"pile": self.pile, "pins": self.pins}))
        except IllegalMove as error:
            raise Invalid(error.code, str(error), field="pins") from error


class NewPlay(NewStep, ChosenCards):
    pass


class PileState(ResponseSchema):
    top: int | None
    count: int


class Suits(ResponseSchema):
    pins: list[Suit | None]
    piles: list[Suit | None]


class FaceUpCards(ResponseSchema):
    pins: list[int | None]
    """Ten values in pin order, null where down."""
    piles: list[PileState]
    suits: Suits


class SolitaireBallState(FaceUpCards):
    frame: int
    ball: int
    usable_piles: list[int]
    card: CardState


class SolitaireState(SolitaireBallState):
    id: str
    status: Literal["playing", "finished"]
    version: int
    """Goes up by one with each move or undo."""
    rules: str
    daily: str | None
    """Its date, if it is a deal of the day."""
    late: bool
    """Whether it is a deal of the day that was not finished in its day."""
    published: bool
    hinted: bool
    can_undo: bool
    skipped_balls: list[SolitaireBallState]
    """The balls since the last move that had no play at all, each as it stood."""


class LegalPlays(ResponseSchema):
    plays: list[CardPlayJson]


class Hint(ResponseSchema):
    move: MoveJson


class PlayCheck(ResponseSchema):
    sum: int
    allowed: bool
    code: str | None
    detail: str | None


class BestStep(FaceUpCards):
    move: MoveJson | None
    """The move to make from these cards, or null once the rack is over."""


class RackReview(ResponseSchema):
    """One rack as it was played, and at its best. `yours` and `best` have the pins that each ball took."""

    frame: int
    yours: list[int]
    best: list[int]
    steps: list[BestStep]


class GameReview(ResponseSchema):
    racks: list[RackReview]
