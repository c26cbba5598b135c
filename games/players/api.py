"""The API's operations on blocks. Each answers with the names of the players whom the caller has blocked."""

from ninja import Router

from games.core.schemas import AsciiText, RequestSchema
from games.players import blocks
from games.players.auth import PlayerRequest
from games.players.lookup import other_player_named

router = Router(tags=["blocks"])


class NamedPlayer(RequestSchema):
    name: AsciiText


@router.get("", response=list[str], summary="List the players you have blocked")
def list_blocks(request: PlayerRequest) -> list[str]:
    return sorted(request.auth.blocks.values_list("blocked__username", flat=True))


@router.post("", response=list[str], summary="Block a player")
def block(request: PlayerRequest, body: NamedPlayer) -> list[str]:
    blocks.block(request.auth, other_player_named(body.name, request.auth))
    return list_blocks(request)


@router.post("/lift", response=list[str], summary="Lift a block")
def unblock(request: PlayerRequest, body: NamedPlayer) -> list[str]:
    blocks.unblock(request.auth, other_player_named(body.name, request.auth))
    return list_blocks(request)
