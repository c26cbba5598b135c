"""The shapes of the API's requests. Whether a value is allowed is for the actions and the physics to say."""

from dataclasses import asdict
from typing import Annotated

from pydantic import ConfigDict, Field

from games.core.errors import Invalid
from games.core.schemas import AsciiText, RequestId, RequestSchema
from games.tables.actions.bowling import Attempt
from games.tables.actions.seating import TableOptions
from physics import STARTING_LINE, BadDelivery, Delivery


class NewTable(RequestSchema):
    model_config = ConfigDict(json_schema_extra={"examples": [{"ruleset": "ten-pin", "bots": [1]}]})

    ruleset: str | None = None
    lane: str | None = None
    seats: int | None = Field(None, description="Counts the bots.")
    bots: list[int] | None = Field(None, description="A level from 1 to 5 for each bot.")
    clock_s: int | None = Field(None, alias="clock", description="Seconds a ball.")
    private: bool | None = None

    def options(self) -> TableOptions:
        return TableOptions(**self.model_dump(exclude_none=True))


class Invite(RequestSchema):
    invite: AsciiText = Field("", description="The last part of a private table's invite link.")


class PostedDelivery(RequestSchema):
    model_config = ConfigDict(json_schema_extra={"examples": [asdict(STARTING_LINE)]})

    stance: float
    target: float
    speed: float
    hook: float


class NewRoll(RequestSchema):
    request_id: RequestId
    number: Annotated[int, Field(ge=0, le=10_000, examples=[1])]
    delivery: PostedDelivery

    def attempt(self) -> Attempt:
        try:
            return Attempt(self.request_id, self.number, Delivery(**self.delivery.model_dump()))
        except BadDelivery as error:
            raise Invalid("bad_delivery", str(error), field=error.field) from error
