"""The base classes of the API's requests and responses, and the parts that several apps use."""

from typing import Annotated, NotRequired

from pydantic import BaseModel, ConfigDict, Field, with_config
from typing_extensions import TypedDict

AsciiText = Annotated[str, Field(pattern=r"^[ -~]*$", max_length=64)]
RequestId = Annotated[AsciiText, Field(min_length=1, examples=["any-new-text"])]


class RequestSchema(BaseModel):
    """The base of request bodies. It converts no value to another type, and refuses a misspelt field."""

    # Text with a limit is also decoded, which refuses the half characters that no database can hold.
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=1000)


@with_config(ConfigDict(extra="forbid", use_attribute_docstrings=True))
class ResponseSchema(TypedDict):
    """The base of responses and socket messages.

    They are plain dicts, so one function serves the API, a push and a page. mypy checks that function, and
    ninja checks what it sends. Ninja's own `Schema` would take three times as long over a ball.
    """


class FrameState(ResponseSchema):
    """One frame of a card."""

    marks: list[str]
    splits: list[int]
    """The indexes of the marks to ring."""
    total: int | None
    """The running total, or null while it waits for a ball."""
    fouls: NotRequired[list[int]]
    """The indexes of the marks that were penalized, in five-pin."""


# `Card.as_json()` gives this. Pydantic can use the rules' own type once Python 3.12 is the oldest supported.
class CardState(ResponseSchema):
    """One bowler's card, with the frames that have begun."""

    frames: list[FrameState]
    total: int
    penalty: NotRequired[int]
