import pytest
from bs4 import BeautifulSoup

from leagues.awards import actions
from leagues.models import League
from leagues.schedule.actions.closing import close_manually
from tests.leagues.schedule.steps import enter, run

NAMES = {
    "Bowler 1A": "Ann de Souza",
    "Bowler 1B": "Bea Young",
    "Bowler 2A": "Cy Adams",
    "Bowler 2B": "Di Boyd",
}
# Two games a week. Di misses weeks 2 and 3, and so has 2 of the 4 games needed.
SCORES = {
    "Ann de Souza": [(200, 190), (180, 170), (160, 161)],
    "Bea Young": [(120, 130), (210, 100), (140, 150)],
    "Cy Adams": [(150, 150), (150, 150), (210, 150)],
    "Di Boyd": [(279, 100)],
}


@pytest.fixture(scope="module")
def league_id(make_shared_league):
    league = make_shared_league(
        teams=2, games_a_series=2, handicap_percent=0, planned_weeks=4, with_accounts=True
    )
    for old, name in NAMES.items():
        league.bowlers.filter(name=old).update(name=name)
    for number in 1, 2, 3:
        for name, weeks in SCORES.items():
            if number <= len(weeks):
                enter(league, number, name, *weeks[number - 1])
        run(close_manually, league, number)
    return league.id


@pytest.fixture
def league(league_id, db, client):
    """Three weeks of four have been bowled, at scratch. The organizer is signed in."""
    league = League.objects.get(id=league_id)
    client.force_login(league.organizers.get())
    return league


def id_of(league, name):
    return league.bowlers.get(name__startswith=name).id


def make_group(league, name, *members):
    group = run(actions.add_group, league, name)
    run(actions.place_bowlers, league, {id_of(league, member): group.id for member in members})
    return group


def rows_of(response):
    """Each table on a page, by its title, as rows of text."""
    tables = BeautifulSoup(response.text, "html.parser").select("table")
    return {
        next(table.caption.stripped_strings): [
            [cell.text for cell in row] for row in table.select("tbody tr")
        ]
        for table in tables
    }
