import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.datasets.league import bowled_league
from leagues.awards import actions
from leagues.models import Series
from leagues.schedule.actions.closing import close_manually
from tests.leagues.awards.conftest import id_of, make_group, rows_of
from tests.leagues.schedule.steps import enter, run

pytestmark = pytest.mark.slow


def page(client, league, path=""):
    return client.get(f"/leagues/{league.id}/awards{path}")


def test_the_page_names_each_winner_and_everybody_who_ties(client, league):
    response = page(client, league)
    assert rows_of(response) == {
        "Bowlers' awards": [
            ["High average award", "Ann de Souza", "176.833"],  # 1,061 in 6 games
            ["High series award", "Ann de Souza", "390"],
            ["High game award", "Bea Young (tied)", "210"],
            ["High game award", "Cy Adams (tied)", "210"],
            ["Most improved award", "Nobody yet", ""],
        ],
        "Team awards": [
            ["Team high series award", "Team 2", "679"],
            ["Team high game award", "Team 2", "429"],
        ],
    }
    assert "4 of 6 so far, and 6 of 8 by the end" in response.text


def test_awards_are_provisional_until_the_last_week_closes(client, league):
    assert "Provisional" in page(client, league).text
    assert "High series award,,Ann de Souza,390,yes" in page(client, league, ".csv").text
    enter(league, 4, "Ann de Souza", 100, 100)
    run(close_manually, league, 4)
    assert "Provisional" not in page(client, league).text
    assert "High series award,,Ann de Souza,390,\r\n" in page(client, league, ".csv").text


def test_an_award_says_why_each_higher_score_did_not_win(client, league):
    Series.objects.filter(bowler=id_of(league, "Bea"), week__number=2).update(is_pre_bowled=True)
    options = {"do": "options", "awards_omit_pre_bowls": "on", "one_award_each": "on"}
    assert client.post(f"/leagues/{league.id}/awards", options).status_code == 302
    assert rows_of(page(client, league, "/high-game"))["Best first"] == [
        ["", "Di Boyd", "279", "Week 1. Has 2 of the 4 games needed."],
        ["", "Bea Young", "210", "Week 2. Includes a pre-bowled game."],
        ["", "Cy Adams", "210", "Week 3. Has an earlier award."],
        ["", "Ann de Souza", "200", "Week 1. Has an earlier award."],
        ["1", "Bea Young", "150", "Week 3."],
    ]


def test_most_improved_shows_its_sum_and_where_the_start_came_from(client, league):
    league.bowlers.filter(id=id_of(league, "Ann")).update(last_season_average=170)
    league.bowlers.filter(id=id_of(league, "Bea")).update(pins_so_far=3000, games_so_far=30)
    league.bowlers.filter(id=id_of(league, "Cy")).update(pins_so_far=2850, games_so_far=19)
    assert [row[2:] for row in rows_of(page(client, league, "/most-improved"))["Best first"]] == [
        ["6.944", "3850 pins ÷ 36 games, less 100 (3000 ÷ 30, as brought in)."],
        ["6.833", "1061 pins ÷ 6 games, less last season's 170."],
        ["2.400", "3810 pins ÷ 25 games, less 150 (3150 ÷ 21, the first games)."],
    ]


def test_a_handicap_award_shows_the_pins_and_the_handicap(client, make_league):
    league = make_league(teams=2, team_size=1, stated_average=150)
    enter(league, 1, "Bowler 1A", 100, 110, 120)
    run(close_manually, league, 1)
    client.force_login(league.organizers.get())
    assert rows_of(page(client, league, "/high-handicap-series"))["Best first"] == [
        ["1", "Bowler 1A", "519", "Week 1: 330 + 189 handicap."]
    ]
    assert page(client, league, "/team-high-game").status_code == 404


def test_a_league_with_no_schedule_has_its_awards_still_to_win(client, make_league):
    league = make_league(teams=0, schedule=False)
    client.force_login(league.organizers.get())
    assert {row[1] for rows in rows_of(page(client, league)).values() for row in rows} == {"Nobody yet"}
    assert page(client, league, "/high-average").status_code == 200


def test_bowlers_read_the_awards_but_only_organizers_change_their_rules(client, league, make_player):
    client.force_login(league.bowlers.first().player)
    assert "Save the rules" not in page(client, league).text
    assert client.post(f"/leagues/{league.id}/awards", {"do": "options"}).status_code == 403
    client.force_login(make_player("stranger"))
    assert {page(client, league, path).status_code for path in ("", "/high-game", ".csv")} == {403}


def test_the_api_gives_each_awards_candidates_and_sets_one_option_at_a_time(client, league):
    url = f"/api/v1/leagues/{league.id}/awards"
    client.post(f"{url}/options", {"awards_omit_substitutes": True}, "application/json")
    client.post(f"{url}/options", {"one_award_each": True}, "application/json")
    women = make_group(league, "Women", "Ann", "Di")
    answer = client.get(url).json()
    assert (answer["is_final"], answer["games_needed"]) == (False, 4)
    assert list(answer["options"].values()) == [True, False, True]
    average = answer["awards"][0]
    assert (average["key"], average["title"]) == (f"high-average-{women.id}", "High average award: Women")
    assert (average["group"], average["winners"]) == (women.id, [id_of(league, "Ann")])
    assert [(each["figure"], each["place"], each["reason"]) for each in average["candidates"]] == [
        (189.5, None, "too_few_games"),
        (176.833, 1, None),
    ]


def test_a_bigger_league_with_more_groups_takes_no_more_queries(client, make_player):
    client.force_login(boss := make_player("boss"))

    def queries_for(size):
        league = bowled_league(boss, teams=size, weeks=size)
        for number, bowler in enumerate(league.bowlers.all()[:size]):
            group = actions.add_group(boss, league.id, f"Group {number}")
            actions.place_bowlers(boss, league.id, {bowler.id: group.id})
        client.get(league.get_absolute_url())
        with CaptureQueriesContext(connection) as queries:
            for path in "", "/awards", "/awards/team-high-game", "/groups", "/final-averages.csv":
                assert client.get(league.get_absolute_url() + path).status_code == 200
        return len(queries)

    assert queries_for(4) == queries_for(2)
