from typing import Annotated

from ninja import Router
from pydantic import Field

from games.core.schemas import AsciiText, RequestSchema
from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest
from games.scorebook.access import find_shared_game
from games.scorebook.actions import Change, change_frame
from games.scorebook.entries import ENTRY_PATTERN
from games.scorebook.state import game_state

router = Router(tags=["scorebook"])

FrameEntries = Annotated[list[Annotated[str, Field(pattern=ENTRY_PATTERN)]], Field(max_length=3)]


class NewChange(RequestSchema):
    request_id: Annotated[AsciiText, Field(min_length=1)]
    seat: Annotated[int, Field(ge=0, le=100)]
    frame: int
    seen: FrameEntries
    entries: FrameEntries


@router.get(
    "/shared/{slug:share_key}", auth=ANYBODY, url_name="scorebook-state", summary="Read a shared card"
)
def read_game(request: ViewerRequest, share_key: str) -> dict[str, object]:
    return game_state(find_shared_game(share_key))


@router.post("/{slug:card_id}/changes", url_name="scorebook-changes", summary="Change a frame")
def change(request: PlayerRequest, card_id: str, body: NewChange) -> dict[str, object]:
    game, note = change_frame(request.auth, card_id, Change(**body.model_dump()))
    return game_state(game) | {"note": note}
