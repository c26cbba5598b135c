from collections.abc import Iterator

from django.utils.translation import gettext as _
from ninja import Router

from games.core.errors import Conflict, Invalid
from games.core.schemas import RequestSchema
from games.core.spreadsheets.errors import RowLocation
from games.core.spreadsheets.records import Record, Records
from games.core.spreadsheets.tabs import tidy
from games.players.auth import PlayerRequest
from leagues.core.access import league_for_member, league_for_organizer, organizes
from leagues.corrections.actions import Approval
from leagues.models import Bowler, League, Team
from leagues.moving_in import schemas
from leagues.moving_in.actions import ROSTER
from leagues.moving_in.rows import CLEAR
from leagues.rosters.listing import bowlers_by_team, lasting_spots
from leagues.rosters.starting_figures import TEAM_FIGURES
from leagues.uploads.actions import run_import

router = Router(tags=["leagues"])

# The column that each field fills, where that is not its own name.
TEAM_COLUMNS = {"name": "team_name", "number": "team_number"} | {
    name: f"team_{name}" for name in TEAM_FIGURES
}
BOWLER_COLUMNS = {"id": "entry", "name": "bowler", "team": "team_name", "is_captain": "captain"}
NEVER_CLEARED = ("id", "number", "position", "last_name")


@router.get("/{slug:league_id}/roster", response=schemas.RosterState, summary="Read the roster")
def read_roster(request: PlayerRequest, league_id: str) -> schemas.RosterState:
    league = league_for_member(league_id, request.auth)
    listed, is_organizer = bowlers_by_team(league), organizes(request.auth, league)
    positions = {bowler: spot.position for bowler, spot in lasting_spots(league).items()}
    return {
        "teams": [_team_state(team) for team, _bowlers in listed if team],
        "bowlers": [
            _bowler_state(
                bowler, team, positions.get(bowler.id), is_organizer or bowler.player_id == request.auth.id
            )
            for team, bowlers in listed
            for bowler in bowlers
        ],
    }


@router.post(
    "/{slug:league_id}/roster", response=schemas.ImportedRoster, summary="Add to or update the roster"
)
def post_roster(request: PlayerRequest, league_id: str, body: schemas.NewRoster) -> schemas.ImportedRoster:
    league = league_for_organizer(league_id, request.auth)
    if not (given := list(_records(league, body))):
        raise Invalid("bad_roster", _("Send at least one bowler or team."))
    approval = Approval(is_given=not body.preview, reason=body.reason)
    upload = run_import(request.auth, league_id, ROSTER, Records({}, (), given), approval, body.answers)
    if upload.errors:
        raise Invalid("bad_roster", " ".join(upload.errors))
    asked = [question for question in upload.questions if not question.answer]
    if asked and not body.preview:
        raise Conflict("unanswered", " ".join(question.text for question in asked))
    return {
        "changes": upload.changes,
        "effects": upload.change.effects,
        "warnings": upload.warnings,
        "questions": [{"key": each.key, "text": each.text, "choices": each.choices} for each in asked],
    }


def _records(league: League, body: schemas.NewRoster) -> Iterator[Record]:
    """Turn a request into a file's rows. In singles, a team's figures go on the row of its bowler."""
    teams = [_record("teams", number, team, TEAM_COLUMNS) for number, team in enumerate(body.teams, 1)]
    for number, bowler in enumerate(body.bowlers, 1):
        record = _record("bowlers", number, bowler, BOWLER_COLUMNS)
        own = next((team for team in teams if team["team_name"] == record["team_name"]), None)
        if own and league.is_singles:
            record = Record(record.row, own.cells | record.cells, own.headings | record.headings)
            teams.remove(own)
        yield record
    yield from teams


def _record(tab: str, number: int, sent: RequestSchema, columns: dict[str, str]) -> Record:
    fields = sent.model_dump(exclude_unset=True)
    headings = {columns.get(name, name): name for name in fields}
    cells = {key: _cell(name, fields[name]) for key, name in headings.items()}
    return Record(RowLocation(tab, number), cells, headings)


def _cell(name: str, value: object) -> str:
    if value is None:
        return "" if name in NEVER_CLEARED else CLEAR
    return tidy(str(value))


def _team_state(team: Team) -> schemas.RosterTeamState:
    return {
        "name": team.name,
        "number": team.number,
        "points_so_far": float(team.points_so_far),
        "points_lost_so_far": float(team.points_lost_so_far),
        "pins_so_far": team.pins_so_far,
        "scratch_pins_so_far": team.scratch_pins_so_far,
        "won_earlier_part": team.won_earlier_part,
    }


def _bowler_state(
    bowler: Bowler, team: Team | None, position: int | None, shows_number: bool
) -> schemas.RosterBowlerState:
    return {
        "id": bowler.id,
        "name": bowler.name,
        "last_name": bowler.last_name,
        "membership_number": bowler.membership_number if shows_number else None,
        "group": bowler.group.name if bowler.group else None,
        "team": team.name if team else None,
        "position": position,
        "is_captain": team is not None and team.captain_id == bowler.id,
        "entering_average": bowler.entering_average,
        "last_season_average": bowler.last_season_average,
        "pins_so_far": bowler.pins_so_far,
        "games_so_far": bowler.games_so_far,
        "high_game_so_far": bowler.high_game_so_far,
        "high_series_so_far": bowler.high_series_so_far,
    }
