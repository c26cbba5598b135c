"""The shapes of the API's requests. Whether a move is allowed is for the rules to say."""

from typing import Annotated, cast

from pydantic import Field

from games.core.errors import Invalid
from games.core.schemas import RequestId, RequestSchema
from games.solitaire.actions import StepRequest
from games.solitaire.models import DEFAULT_RULES
from games.solitaire.rules import CardPlay, IllegalMove, move_from_json


class NewSolitaire(RequestSchema):
    rules: str = DEFAULT_RULES
    daily: bool = False


class AtVersion(RequestSchema):
    version: Annotated[int, Field(ge=0, le=10_000)]


class NewStep(AtVersion):
    request_id: RequestId

    def attempt(self) -> StepRequest:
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
