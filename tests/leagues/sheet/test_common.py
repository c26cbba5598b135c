"""Readers share one working out of a sheet, and yet each sees their own, and never an old one."""

from itertools import count

import pytest
from bs4 import BeautifulSoup
from django.db import connection, transaction
from django.test import Client

from leagues.models import Game, League, RosterSpot
from leagues.rosters.actions.bowlers import add_bowler
from leagues.scoring.season import SeasonFigures
from leagues.sheet import common
from leagues.sheet.weekly import WeeklySheet
from tests.leagues.night.steps import browser_of
from tests.leagues.schedule.steps import SINGLES, enter, run


@pytest.fixture
def league(make_league):
    league = make_league(teams=2, planned_weeks=2, with_accounts=True, is_public=True)
    for bowler in league.bowlers.all():
        enter(league, 1, bowler.name, 150)
    league.bowlers.filter(name="Bowler 1A").update(name="Maria Souza")
    return league


def test_a_score_is_worked_out_once_and_each_reader_sees_their_own_sheet(league, monkeypatch):
    url, seasons, work_out = league.get_absolute_url(), [], SeasonFigures.__init__
    Client().get(public := f"{url}/public/{league.public_key}")
    monkeypatch.setattr(SeasonFigures, "__init__", lambda *given: work_out(*given) or seasons.append(given))
    enter(league, 1, "Bowler 2A", 279)
    honours = []
    for name in "Maria Souza", "Bowler 2B":
        page = browser_of(league.bowlers.get(name=name).player).get(url)
        own = BeautifulSoup(page.text, "html.parser").select(".averages [aria-current] th")
        assert ([row.text for row in own], ">279<" in page.text) == ([name], True)
        honours.append(page.context["honours"])
    page = Client().get(public).text
    assert (">279<" in page, "Souza" in page, 'row" aria-current' in page) == (True, False, False)
    assert (len(seasons), honours[0] is honours[1]) == (1, True)


def test_changes_that_take_no_lock_and_leave_the_version_show_at_once(league):
    browser, maria = browser_of(league.organizers.get()), league.bowlers.filter(name="Maria Souza")
    changes = {
        ">288<": lambda: Game.objects.filter(series__bowler__in=maria).update(score=288),
        "Owls": lambda: league.teams.filter(number=1).update(name="Owls"),
        ">Substitute<": lambda: RosterSpot.objects.filter(bowler__in=maria).update(until_week=1),
        ">Left<": lambda: maria.update(has_left=True),
        ": Seniors": lambda: maria.update(group=league.groups.create(name="Seniors")),
        ">G4<": lambda: League.objects.update(games_a_series=4),
        "Maria Lima": lambda: maria.update(name="Maria Lima"),
    }
    page = browser.get(league.get_absolute_url()).text
    for words, change in changes.items():
        assert words not in page
        change()
        assert words in (page := browser.get(league.get_absolute_url()).text)


def test_the_common_parts_read_nothing_but_their_key(league, django_assert_num_queries):
    sheet = WeeklySheet(league, reader=league.bowlers.first().player)
    common._made_from(sheet)
    with django_assert_num_queries(0):
        common._work_out(sheet)


@pytest.mark.parametrize("rules", [{}, SINGLES], ids=["teams", "singles"])
def test_a_sheet_survives_a_newcomer_whose_score_is_saved_between_any_two_queries(make_league, rules):
    league = make_league(teams=2, planned_weeks=2, **rules)
    enter(league, 1, "Bowler 2A", 150)
    week, queries = league.weeks.get(number=1), []

    def save_newcomer():
        sue = run(add_bowler, league, "Sue")
        team = sue.spots.get().team if league.is_singles else league.teams.get(number=1)
        if league.is_singles:
            week.pairings.create(home=team, first_lane=9)
        week.series.create(team=team, position=1, bowler=sue).games.create(number=1, kind="bowled", score=99)

    def interrupt(execute, *query):
        queries.append(query)
        if len(queries) == moment:
            save_newcomer()
        return execute(*query)

    for moment in count(1):
        queries.clear()
        with transaction.atomic():
            with connection.execute_wrapper(interrupt):
                assert common.common_parts(WeeklySheet(league))["bowlers"].rows
            transaction.set_rollback(True)
        if len(queries) < moment:
            break
