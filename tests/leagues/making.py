from datetime import date
from itertools import count

from django.contrib.auth import get_user_model

from leagues.core.lock import locked_league
from leagues.rosters.actions.bowlers import create_bowler
from leagues.rosters.actions.spots import create_team
from leagues.schedule.actions.generating import make_schedule
from leagues.setup.actions.leagues import create_league


def league_maker(first_account=1):
    """Teams are "Team 1", "Team 2"... and their bowlers "Bowler 1A", "Bowler 1B"... in roster order."""
    serial = count(first_account)

    def make_account(role):
        return get_user_model().objects.create_user(username=f"{role}{next(serial)}")

    def make(teams=4, team_size=2, venue="alley", with_accounts=False, schedule=True, **fields):
        organizer = make_account("organizer")
        fields = {"name": "Tuesday Mixed", "planned_weeks": 6, "starts_on": date(2027, 1, 5)} | fields
        league = create_league(organizer, team_size=team_size, venue=venue, **fields)
        with locked_league(league.id) as locked:
            for number in range(1, teams + 1):
                team = create_team(locked, f"Team {number}") if team_size > 1 else None
                for letter in "ABCDEFGH"[:team_size]:
                    player = make_account("bowler") if with_accounts else None
                    create_bowler(locked, f"Bowler {number}{letter}", team=team, player=player)
        if schedule:
            make_schedule(organizer, league.id)
        league.refresh_from_db()
        return league

    return make
