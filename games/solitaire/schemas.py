"""The shapes of the API's requests. Whether a move is allowed is for the rules to say."""

from typing import Annotated, cast

from pydantic import Field

from games.core.errors import Invalid
from games.core.schemas import RequestId, Strict
from games.solitaire.actions import Attempt
from games.solitaire.models import DEFAULT_RULES
from games.solitaire.rules import IllegalMove, Play, move_from_json


class NewSolitaire(Strict):
    rules: str = DEFAULT_RULES
    daily: bool = False


class AtVersion(Strict):
    version: Annotated[int, Field(ge=0, le=10_000)]


class NewStep(AtVersion):
    request_id: RequestId

    def attempt(self) -> Attempt:
        return Attempt(self.request_id, self.version)


class ChosenCards(Strict):
    pile: int
    pins: Annotated[list[int], Field(max_length=10)]

    def play(self) -> Play:
        try:
            return cast("Play", move_from_json({"pile": self.pile, "pins": self.pins}))
        except IllegalMove as error:
            raise Invalid(error.code, str(error), field="pins") from error


class NewPlay(NewStep, ChosenCards):
    pass
