from typing import Any

from ninja import Router

from games.core.schemas import Plain
from games.players.api_auth import ANYBODY, ViewerRequest
from games.ratings.profile import find_player, profile_of
from games.tables.access import player_of

router = Router(tags=["players"])


@router.get("/{username}", auth=ANYBODY, url_name="player-profile", summary="Read a player's profile")
def read_profile(request: ViewerRequest, username: Plain, ruleset: str | None = None) -> dict[str, Any]:
    return profile_of(find_player(username), ruleset, player_of(request.auth))
