"""The requests, responses and socket messages of challenges, pairing, rematches and cheers."""

from typing import Literal

from pydantic import Field

from games.core.schemas import AsciiText, RequestSchema, ResponseSchema
from games.rules import TEN_PIN
from games.tables.schemas import PostedHand
from physics import CLASSIC, Hand


class Acceptance(RequestSchema):
    hand: PostedHand = Hand.RIGHT


class NewSearch(RequestSchema):
    ruleset: AsciiText = TEN_PIN.name
    by_hand: bool = Field(False, description="Whether to bowl by hand, and not by sliders.")
    hand: PostedHand = Hand.RIGHT


class NewPairing(NewSearch):
    move: bool = Field(
        False,
        description="Wait a few seconds for a near rating. Then send `move` to `/tables/{id}/waiting` too.",
    )


class NewChallenge(NewSearch):
    name: AsciiText
    lane: AsciiText = CLASSIC.name
    clock: int | None = Field(None, description="The seconds allowed for each ball.")


class NewRematch(RequestSchema):
    hand: PostedHand | None = Field(None, description="The hand to bowl with. If left out, the same again.")


class StillWaiting(RequestSchema):
    move: bool = Field(False, description="Let a search move to another table, which is then the answer.")


class NewBots(RequestSchema):
    level: int


class NewCheer(RequestSchema):
    cheer: AsciiText


class SentCheer(ResponseSchema):
    cheer: str


class ChallengeState(ResponseSchema):
    id: str
    status: str
    """`open`, `accepted`, `declined`, `withdrawn` or `lapsed`."""
    challenger: str
    opponent: str
    ruleset: str
    lane: str
    clock: int
    by_hand: bool
    rated: bool
    lapses_at: str
    table: str | None
    """Null until the challenge is accepted."""


class CheerMessage(SentCheer):
    """Sent on a table's socket when a seat cheers."""

    type: Literal["cheer"]
    version: int
    seat: int


class RematchMessage(ResponseSchema):
    """Sent on a table's socket when a rematch is offered, agreed or called off. Read it to see which."""

    type: Literal["rematch"]
    version: int
