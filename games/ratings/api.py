from ninja import Router

from games.core.schemas import AsciiText
from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest, player_of
from games.ratings.fair_play.actions import report_player
from games.ratings.profiles import find_player, profile_state
from games.ratings.schemas import NewPlayerReport, ProfileState, SentPlayerReport

router = Router(tags=["players"])


@router.get(
    "/{username}",
    response=ProfileState,
    auth=ANYBODY,
    url_name="player-profile",
    summary="Read a player's profile",
)
def read_profile(
    request: ViewerRequest, username: AsciiText, ruleset: str | None = None, *, by_hand: bool = False
) -> ProfileState:
    return profile_state(find_player(username), ruleset, player_of(request.auth), by_hand=by_hand)


@router.post("/{username}/reports", response=SentPlayerReport, summary="Report a player to the admins")
def send_player_report(
    request: PlayerRequest, username: AsciiText, body: NewPlayerReport
) -> SentPlayerReport:
    player = find_player(username)
    report_player(request.auth, player, body.reason, body.note, body.table)
    return {"name": player.username, "table": body.table}
