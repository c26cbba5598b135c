"""The API's operations on tournaments."""

from datetime import timedelta

from ninja import Router

from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest, player_of
from games.tables.loading import LoadedTable
from games.tables.schemas import TableState
from games.tables.state import table_state
from leagues.tournaments.access import listed_for, load_tournament, tournaments_of
from leagues.tournaments.actions import bowling, entering
from leagues.tournaments.hosting.actions import host_tournament
from leagues.tournaments.hosting.drafts import draft_tournament
from leagues.tournaments.listing import newest
from leagues.tournaments.schemas import NewTournament, TournamentGameRequest, TournamentList, TournamentState
from leagues.tournaments.state import tournament_state, tournament_summary

router = Router(tags=["tournaments"])

RIGHT_HANDED = TournamentGameRequest.model_validate({})


@router.get("", response=TournamentList, auth=ANYBODY, summary="List tournaments")
def list_tournaments(request: ViewerRequest) -> TournamentList:
    viewer = player_of(request.auth)
    return {
        "public": [tournament_summary(each) for each in newest(listed_for(viewer))],
        "yours": [tournament_summary(each) for each in newest(tournaments_of(viewer))] if viewer else [],
    }


@router.post("", response=TournamentState, summary="Create a tournament")
def create_tournament(request: PlayerRequest, body: NewTournament) -> TournamentState:
    """Create a tournament that you run. You are not entered until you enter it."""
    asked = body.model_dump(exclude={"bots"})
    if body.time_to_turn_up is not None:
        asked["time_to_turn_up"] = timedelta(seconds=body.time_to_turn_up)
    tournament = host_tournament(request.auth, draft_tournament(**asked), bots=body.bots or 0)
    return tournament_state(load_tournament(tournament.id))


@router.get("/{slug:tournament_id}", response=TournamentState, auth=ANYBODY, summary="Read a tournament")
def read_tournament(request: ViewerRequest, tournament_id: str) -> TournamentState:
    return tournament_state(load_tournament(tournament_id))


@router.post("/{slug:tournament_id}/enter", response=TournamentState, summary="Enter a tournament")
def enter_tournament(request: PlayerRequest, tournament_id: str) -> TournamentState:
    entering.enter(request.auth, tournament_id)
    return tournament_state(load_tournament(tournament_id))


@router.post("/{slug:tournament_id}/bowl", response=TableState, summary="Go to your unfinished or next game")
def bowl_in_tournament(
    request: PlayerRequest, tournament_id: str, body: TournamentGameRequest = RIGHT_HANDED
) -> TableState:
    """In the finals, this turns you up. While it answers `waiting_for_opponent`, ask again every 30 s."""
    loaded = LoadedTable.of(bowling.bowl(request.auth, tournament_id, body.hand))
    return {**table_state(loaded), "invite_url": None}


@router.post("/{slug:tournament_id}/withdraw", response=TournamentState, summary="Withdraw from a tournament")
def withdraw_from_tournament(request: PlayerRequest, tournament_id: str) -> TournamentState:
    entering.withdraw(request.auth, tournament_id)
    return tournament_state(load_tournament(tournament_id))
