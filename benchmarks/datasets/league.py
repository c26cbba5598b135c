"""Makes a league of teams of five with every week bowled, writing scores straight to the database."""

from datetime import date
from random import Random

from games.players.models import Player
from leagues.models import Game, League, Series, Week
from leagues.rosters.actions.bowlers import add_bowler
from leagues.rosters.actions.teams import add_team
from leagues.schedule.actions.generating import make_schedule
from leagues.setup.actions.leagues import create_league

TEAM_SIZE = 5


def bowled_league(organizer: Player, teams: int, weeks: int) -> League:
    dice = Random(teams)
    fields = {"planned_weeks": weeks, "starts_on": date(2026, 1, 6), "team_size": TEAM_SIZE}
    league = create_league(organizer, name=f"League of {teams}", venue="alley", **fields)
    places = []
    for number in range(1, teams + 1):
        team = add_team(organizer, league.id, f"Team {number}")
        for position in range(1, TEAM_SIZE + 1):
            name, entering = f"Bowler {number}-{position}", dice.randint(140, 200)
            bowler = add_bowler(organizer, league.id, name, team_id=team.id, entering_average=entering)
            places.append({"team": team, "position": position, "bowler": bowler})
    make_schedule(organizer, league.id)
    bowled = Series.objects.bulk_create(
        Series(week=week, **at) for week in league.weeks.all() for at in places
    )
    Game.objects.bulk_create(
        Game(series=series, number=number, kind=Game.Kind.BOWLED, score=dice.randint(110, 240))
        for series in bowled
        for number in range(1, league.games_a_series + 1)
    )
    league.weeks.update(status=Week.Status.CLOSED)
    return league
