from typing import Annotated

from ninja import Query, Router

from games.core.answers import answers
from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest, player_of
from games.tables.access import invite_url, load_visible_table
from games.tables.actions import bowling, leaving, seating
from games.tables.answers import CatchUp, Roll, Table
from games.tables.loading import LoadedTable
from games.tables.log.write import log_of
from games.tables.schemas import Invite, NewRoll, NewTable
from games.tables.state import Json, roll_state, table_state

router = Router(tags=["tables"])

NO_OPTIONS = NewTable.model_validate({})
NO_INVITE = Invite.model_validate({})


@router.post("", summary="Open a table", openapi_extra=answers(Table))
def open_table(request: PlayerRequest, body: NewTable = NO_OPTIONS) -> Json:
    loaded = LoadedTable.of(seating.open_table(request.auth, body.options()))
    return table_state(loaded) | {"invite_url": invite_url(request, loaded, request.auth)}


@router.get(
    "/{slug:table_id}", auth=ANYBODY, url_name="table", summary="Read a table", openapi_extra=answers(Table)
)
def read_table(request: ViewerRequest, table_id: str) -> Json:
    viewer = player_of(request.auth)
    loaded = load_visible_table(table_id, viewer)
    return table_state(loaded) | {"invite_url": invite_url(request, loaded, viewer)}


@router.post("/{slug:table_id}/join", summary="Take a seat", openapi_extra=answers(Table))
def join(request: PlayerRequest, table_id: str, body: Invite = NO_INVITE) -> Json:
    return table_state(seating.join(table_id, request.auth, body.invite))


@router.post(
    "/{slug:table_id}/resign", summary="Resign, or leave before the start", openapi_extra=answers(Table)
)
def resign(request: PlayerRequest, table_id: str) -> Json:
    return table_state(leaving.resign(table_id, request.auth))


@router.post("/{slug:table_id}/rolls", summary="Bowl a ball", openapi_extra=answers(Roll))
def bowl(request: PlayerRequest, table_id: str, body: NewRoll) -> Json:
    return roll_state(*bowling.bowl(table_id, request.auth, body.attempt()))


@router.get(
    "/{slug:table_id}/rolls", auth=ANYBODY, summary="Catch up on rolls", openapi_extra=answers(CatchUp)
)
def catch_up(
    request: ViewerRequest, table_id: str, after: Annotated[int, Query(ge=0, le=10_000)] = 0
) -> Json:
    """The table, and every roll after the one numbered `after`."""
    loaded = load_visible_table(table_id, player_of(request.auth))
    rolls = [roll_state(loaded, roll) for roll in loaded.recorded_rolls(after)]
    return {"version": loaded.table.version, "table": table_state(loaded), "rolls": rolls}


@router.get("/{slug:table_id}/log", auth=ANYBODY, url_name="table-log", summary="Read a table's log")
def read_log(request: ViewerRequest, table_id: str) -> Json:
    return log_of(load_visible_table(table_id, player_of(request.auth)))
