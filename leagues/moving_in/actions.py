"""Imports a roster. It adds and updates, and never removes a bowler or a team that the file leaves out."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.errors import Conflict
from leagues.models import Bowler, Team
from leagues.moving_in.bowlers import save_bowlers
from leagues.moving_in.columns import COLUMNS
from leagues.moving_in.lineups import name_captains, place_bowlers
from leagues.moving_in.matching import BowlerMatcher, match_teams
from leagues.moving_in.reading import ListedRoster
from leagues.moving_in.rows import ListedBowler, ListedTeam
from leagues.moving_in.teams import save_teams
from leagues.moving_in.warnings import warnings_about
from leagues.rosters.actions.bowlers import MAX_BOWLERS
from leagues.rosters.actions.spots import MAX_TEAMS, changing_rosters
from leagues.rosters.listing import lasting_spots
from leagues.uploads.actions import Importer, Upload


def import_roster(upload: Upload) -> None:
    league = upload.league
    # A file that is far too long is refused before it is read. Each team may have a row of its own.
    _check_size(bowlers=len(upload.records.rows) - MAX_TEAMS)
    roster = ListedRoster(upload.records, league)
    upload.row_errors |= roster.errors
    _check_size(teams=len(roster.teams), bowlers=len(roster.bowlers))
    team_of = {bowler: spot.team_id for bowler, spot in lasting_spots(league).items()}
    teams = {} if league.is_singles else match_teams(upload, roster, team_of)
    bowlers = BowlerMatcher(upload, roster, teams, team_of).matched
    if not all(question.answer for question in upload.questions):
        return
    upload.warnings += warnings_about(upload, roster, bowlers)
    if league.is_singles:
        teams = _own_teams(upload, roster, bowlers, team_of)
    for listed, bowler in bowlers.items():
        if bowler.has_left or league.is_singles:
            listed.is_placed, listed.team = False, None
    _check_size(teams=league.teams.count() + len(roster.teams) - len(teams))
    if newcomers := len(roster.bowlers) - len(bowlers):
        _check_size(bowlers=league.bowlers.listed().count() + newcomers)
    save_teams(upload, roster.teams, teams)
    arrivals = save_bowlers(upload, roster.bowlers, bowlers, teams)
    if upload.is_settled:
        with changing_rosters(league):
            place_bowlers(upload, bowlers, teams, arrivals)
            name_captains(upload, bowlers, teams)


def _own_teams(
    upload: Upload, roster: ListedRoster, bowlers: dict[ListedBowler, Bowler], team_of: dict[int, int]
) -> dict[ListedTeam, Team]:
    """Match the teams of a singles league by their bowlers. A substitute there stays without one."""
    own = {listed.team: team_of.get(bowler.id) for listed, bowler in bowlers.items() if listed.team}
    roster.teams = [listed for listed in roster.teams if listed not in own or own[listed]]
    return {listed: upload.names.teams[team] for listed, team in own.items() if team}


def _check_size(*, teams: int = 0, bowlers: int = 0) -> None:
    if teams > MAX_TEAMS:
        raise Conflict("too_many_teams", _("A league holds at most %d teams or singles bowlers.") % MAX_TEAMS)
    if bowlers > MAX_BOWLERS:
        raise Conflict("league_full", _("A league holds at most %d bowlers.") % MAX_BOWLERS)


ROSTER = Importer(
    gettext_lazy("Import a roster"), COLUMNS, import_roster, gettext_lazy("A roster was imported.")
)
