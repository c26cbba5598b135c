"""The API's operations on tables."""

from typing import Annotated

from django.http import HttpResponse
from ninja import Query, Router
from pydantic_core import to_json

from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest, player_of, uses_token
from games.tables.access import invite_url, load_visible_table
from games.tables.actions import bowling, deadlines, hands, leaving, seating, ways
from games.tables.loading import LoadedTable
from games.tables.log.format import TableLog
from games.tables.log.write import log_of
from games.tables.options import TableOptions
from games.tables.schemas import (
    CatchUp,
    Invite,
    NewHand,
    NewRoll,
    NewTable,
    NewWay,
    Resignation,
    RollState,
    TableState,
)
from games.tables.shots import roll_state
from games.tables.state import table_state

router = Router(tags=["tables"])

NO_OPTIONS = NewTable.model_validate({})
NO_INVITE = Invite.model_validate({})


@router.post("", response=TableState, summary="Open a table")
def open_table(request: PlayerRequest, body: NewTable = NO_OPTIONS) -> TableState:
    options = TableOptions(**body.model_dump(exclude={"hand"}, exclude_none=True))
    loaded = LoadedTable.of(seating.open_table(request.auth, options, body.hand))
    return {**table_state(loaded), "invite_url": invite_url(request, loaded, request.auth)}


@router.get("/{slug:table_id}", response=TableState, auth=ANYBODY, url_name="table", summary="Read a table")
def read_table(request: ViewerRequest, table_id: str) -> TableState:
    viewer = player_of(request.auth)
    loaded = load_visible_table(table_id, viewer)
    return {**table_state(loaded), "invite_url": invite_url(request, loaded, viewer)}


@router.post("/{slug:table_id}/join", response=TableState, summary="Take a seat")
def join(request: PlayerRequest, table_id: str, body: Invite = NO_INVITE) -> TableState:
    return table_state(seating.join(table_id, request.auth, body.invite, body.hand))


@router.post("/{slug:table_id}/hand", response=TableState, summary="Change hands, before your first ball")
def choose_hand(request: PlayerRequest, table_id: str, body: NewHand) -> TableState:
    return table_state(hands.choose_hand(table_id, request.auth, body.hand, body.seat))


@router.post("/{slug:table_id}/way", response=TableState, summary="Change between by hand and by sliders")
def choose_way(request: PlayerRequest, table_id: str, body: NewWay) -> TableState:
    return table_state(ways.choose_way(table_id, request.auth, by_hand=body.by_hand))


@router.post("/{slug:table_id}/resign", response=TableState, summary="Resign, or leave before the start")
def resign(request: PlayerRequest, table_id: str, body: Resignation | None = None) -> TableState:
    if body and body.everybody:
        return table_state(leaving.resign_everybody(table_id, request.auth, by_token=uses_token(request)))
    seat = body.seat if body else None
    return table_state(leaving.resign(table_id, request.auth, seat, by_token=uses_token(request)))


@router.post("/{slug:table_id}/more-time", response=TableState, summary="Give your opponent more time")
def give_time(request: PlayerRequest, table_id: str) -> TableState:
    return table_state(deadlines.give_time(table_id, request.auth))


@router.post("/{slug:table_id}/rolls", response=RollState, summary="Bowl a ball")
def bowl(request: PlayerRequest, table_id: str, body: NewRoll) -> HttpResponse:
    release = body.release.parse() if body.release else None
    attempt = bowling.Attempt(body.request_id, body.number, body.delivery.parse(), release, body.seat)
    roll = roll_state(*bowling.bowl(table_id, request.auth, attempt, by_token=uses_token(request)))
    # Ninja would check and copy every number of the recording, and then write it slowly.
    return HttpResponse(to_json(roll), content_type="application/json; charset=utf-8")


@router.get("/{slug:table_id}/rolls", response=CatchUp, auth=ANYBODY, summary="Catch up on rolls")
def catch_up(
    request: ViewerRequest, table_id: str, after: Annotated[int, Query(ge=0, le=10_000)] = 0
) -> CatchUp:
    """Return the table, and every roll after the one numbered `after`."""
    loaded = load_visible_table(table_id, player_of(request.auth))
    rolls = [roll_state(loaded, roll) for roll in loaded.recorded_rolls(after)]
    return {"version": loaded.table.version, "table": table_state(loaded), "rolls": rolls}


@router.get(
    "/{slug:table_id}/log",
    response=TableLog,
    auth=ANYBODY,
    url_name="table-log",
    summary="Read a table's log",
)
def read_log(request: ViewerRequest, table_id: str) -> TableLog:
    return log_of(load_visible_table(table_id, player_of(request.auth)))
