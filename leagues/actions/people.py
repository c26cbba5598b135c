from games.players.models import Player
from leagues.actions.lock import run_by
from leagues.models import Bowler, Team


def add_team(organizer: Player, league_id: str, name: str) -> Team:
    with run_by(organizer, league_id) as league:
        return league.teams.create(name=name)


def add_bowler(organizer, league_id, name, *, team_id=None, player=None, entering_average=None) -> Bowler:
    with run_by(organizer, league_id) as league:
        bowler = league.bowlers.create(name=name, player=player, entering_average=entering_average)
        if team_id is None and league.team_size == 1:
            team_id = league.teams.create(name=name).id
        if team_id:
            team = league.teams.get(id=team_id)
            team.spots.create(bowler=bowler, position=team.spots.count() + 1)
        return bowler
