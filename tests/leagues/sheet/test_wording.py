"""What the sheet says of winners, lanes, names and the seasons on either side."""

from datetime import date

import pytest

from leagues.schedule.actions.editing import postpone
from leagues.setup.actions.next_season import start_next_season
from leagues.sheet.export import export_tables
from leagues.sheet.names import shorten_name
from tests.leagues.rulings.steps import name_winners
from tests.leagues.schedule.steps import SINGLES, bowl_week, meetings, run, week_of

pytestmark = pytest.mark.slow


def sheet(client, league):
    client.force_login(league.organizers.get())
    return client.get(league.get_absolute_url()).text


def table(league, title):
    return next(table for table in export_tables(league) if table.title == title)


def test_teams_that_share_a_part_both_have_a_claim_to_the_playoff(make_league, client):
    league = make_league(planned_weeks=2, parts=2, **SINGLES)
    bowl_week(league, 1, 200, 100, 200, 110)
    name_winners(league, 1, 1, 3)
    assert "Bowler 1A and Bowler 3A share part 1." in sheet(client, league)
    bowl_week(league, 2, 250, 240, 90, 100)
    assert "Bowler 1A and Bowler 3A share part 1. Bowler 1A won part 2." in sheet(client, league)
    assert meetings(league, 3) == ["Bowler 3A v Bowler 1A"]


def test_nobody_has_won_a_part_while_one_of_its_matches_is_pending(make_league, client):
    league = make_league(planned_weeks=2, parts=2, **SINGLES)
    run(postpone, league, week_of(league, 1).pairings.first().id, date(2027, 1, 15))
    bowl_week(league, 1, None, None, 200, 110)
    assert "part 1." not in sheet(client, league)


@pytest.mark.parametrize(
    ("second", "line"), [(100, "Champion: Bowler 1A"), (200, "Joint champions: Bowler 1A and Bowler 2A")]
)
def test_with_no_playoff_first_place_is_champion_once_the_last_week_closes(make_league, client, second, line):
    league = make_league(teams=2, planned_weeks=2, **SINGLES)
    bowl_week(league, 1, 200, second)
    assert "hampion" not in sheet(client, league)
    bowl_week(league, 2, 200, second)
    if second == 200:
        assert "hampion" not in sheet(client, league)
        name_winners(league, 2, 1, 2)
    assert line in sheet(client, league)


def test_an_online_sheet_has_no_lanes_though_its_export_keeps_the_heading(make_league, client):
    alley, online = make_league(teams=2), make_league(teams=2, venue="online")
    for words in ("Lanes", "1\N{EN DASH}2"):
        assert [words in sheet(client, league) for league in (alley, online)] == [True, False]
    following = table(online, "Next: week 1")
    assert (following.header, following.rows) == (["Team", "Against", "Lanes"], [["Team 1", "Team 2", None]])


@pytest.mark.parametrize(
    ("entered", "games_before", "carried"), [(190, 0, 190), (190, 19, 190), (190, 20, 120), (None, 19, None)]
)
def test_an_average_is_carried_from_21_games_and_shown(make_league, entered, games_before, carried):
    old = make_league(teams=2, **SINGLES)
    old.bowlers.update(entering_average=entered, games_so_far=games_before, pins_so_far=120 * games_before)
    bowl_week(old, 1, 120, 120)
    new = run(start_next_season, old, date(2027, 9, 7))
    assert table(new, "Bowlers").rows[0][:2] == ["Bowler 1A", carried]


def test_each_season_links_to_the_other_except_on_its_public_sheet(make_league, client):
    old = make_league(teams=2, is_public=True)
    new = run(start_next_season, old, date(2027, 9, 7))
    assert f'href="{new.get_absolute_url()}"' in sheet(client, old)
    assert f'href="{old.get_absolute_url()}"' in sheet(client, new)
    assert new.id not in client.get(f"{old.get_absolute_url()}/public/{old.public_key}").text


@pytest.mark.parametrize(
    "name",
    [
        "Ann Lee (captain)",
        "Ann Lee (sub, left in May",
        "[C] Ann Lee",
        "Lee (captain), Ann",
        "Ann Lee, captain",
        "Ann Lee - captain",
        'Ann "Lee"',
        "Ann Lee Jr.",
        "Ann Lee 2",
        "Ann Lee \N{BOWLING}",
    ],
)
def test_what_stands_beside_a_name_is_not_taken_for_the_surname(name):
    assert shorten_name(name) == "Ann L."


def test_a_name_of_one_word_or_none_is_left_whole():
    assert [shorten_name(name) for name in ("Ann (Lee)", "???", "Lane 7")] == ["Ann", "???", "Lane 7."]
