"""How the API's answers are described. A view does not pass through these, so they cost a roll nothing."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class Answer(BaseModel):
    """The tests hold real answers to it, field for field."""

    model_config = ConfigDict(strict=True, extra="forbid", use_attribute_docstrings=True)


class Frame(Answer):
    marks: list[str]
    splits: list[int]
    """The indexes of the marks to ring."""
    total: int | None
    """The running total, or null while it waits for a ball."""


class Card(Answer):
    frames: list[Frame]
    total: int


def response_of(shape: type[Answer]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{shape.__name__}"}}}}


def answers(shape: type[Answer]) -> dict[str, Any]:
    """For an operation's `openapi_extra`."""
    return {"responses": {200: response_of(shape)}}
