"""Tells a tournament's open pages that it has changed. Each then fetches what it shows."""

from typing import Literal

from games.core.schemas import ResponseSchema
from games.realtime.pushes import push


class TournamentMessage(ResponseSchema):
    """Says that a tournament's board or draw may have changed."""

    type: Literal["tournament"]


def tournament_group(tournament_id: str) -> str:
    return f"tournament.{tournament_id}"


def push_tournament(tournament_id: str) -> None:
    push(tournament_group(tournament_id), TournamentMessage(type="tournament"))
