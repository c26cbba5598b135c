"""Release 1.0 gave a dead heat to the team that was added first, or in a match to the home team."""

from datetime import date

from django.utils import timezone

from leagues.core.figures import figures_of
from leagues.models import League
from tests.leagues.rulings.steps import notices, team
from tests.leagues.schedule.steps import SINGLES, bowl_week, meetings


def add_level_league(old):
    """Every game is 150. Week 1 and the semi-finals are closed, and the final is still to come."""
    settings = {"venue": "alley", "planned_weeks": 1, "playoff_teams": 4, "starts_on": date(2026, 1, 6)}
    league = old.get_model("leagues.League").objects.create(name="Level", **settings, **SINGLES)
    league.organizers.create(username="secretary_of_level")
    teams = {number: league.teams.create(name=f"Bowler {number}A") for number in range(1, 5)}
    for each in teams.values():
        each.spots.create(bowler=league.bowlers.create(name=each.name), position=1)
    times = {"date": settings["starts_on"], "opens_at": timezone.now(), "closes_at": timezone.now()}
    for number, matches in enumerate([[(2, 1), (4, 3)], [(1, 4), (2, 3)], [(1, 2)]], 1):
        kind, status = "playoff" if number > 1 else "regular", "closed" if number < 3 else "upcoming"
        week = league.weeks.create(number=number, kind=kind, status=status, **times)
        for index, (home, away) in enumerate(matches):
            seeds = {"home_seed": home, "away_seed": away} if kind == "playoff" else {}
            week.pairings.create(home=teams[home], away=teams[away], first_lane=1 + 2 * index, **seeds)
        for each in teams.values() if status == "closed" else ():
            series = week.series.create(team=each, position=1, bowler=each.spots.get().bowler)
            series.games.create(number=1, kind="bowled", score=150)


def check(old):
    """A dead heat that was decided stands and the next one waits."""
    add_level_league(old)
    yield
    league = League.objects.get(name="Level")
    figures = figures_of(league)
    assert figures.part_winners == [team(league, 1)]
    assert [match.winner for match in figures.matches[2]] == [team(league, 1), team(league, 2)]

    bowl_week(league, 3, 150, 150)
    assert (meetings(league, 3), figures_of(league).champions) == (["Bowler 1A v Bowler 2A"], [])
    assert "Bowler 1A and Bowler 2A tied their playoff match in week 3." in notices(league)[0]
