import io
from datetime import date

import pytest
from openpyxl import load_workbook

from games.core.errors import Conflict, Invalid, NotFound
from leagues.awards import actions
from leagues.awards.results import carried_key, list_awards
from leagues.core.groups import MAX_GROUPS
from leagues.setup.actions.next_season import start_next_season
from leagues.sheet.export import export_tables
from tests.leagues.awards.conftest import id_of, make_group, rows_of
from tests.leagues.schedule.steps import run


def groups_of(league):
    return list(league.bowlers.values_list("group__name", flat=True))


def test_the_sheet_lists_high_average_and_the_weeks_top_scores(client, league):
    response = client.get(league.get_absolute_url())
    tables = rows_of(response)
    assert tables["High average"] == [
        ["Ann de Souza", "6", "176.833"],
        ["Cy Adams", "6", "160.000"],
        ["Bea Young", "6", "141.666"],
    ]
    assert tables["Top scores of the week"] == [["Game", "Cy Adams", "210"], ["Series", "Cy Adams", "360"]]
    assert rows_of(client.get(f"/leagues/{league.id}?week=1"))["Top scores of the week"] == [
        ["Game", "Di Boyd", "279"],
        ["Series", "Ann de Souza", "390"],
    ]
    assert "no group" not in response.text


def test_each_group_has_its_own_lists_and_awards_and_so_do_the_bowlers_in_none(client, league):
    make_group(league, "Women", "Ann", "Bea", "Di")
    sheet = rows_of(client.get(league.get_absolute_url()))
    assert [row[0] for row in sheet["High game: Women"]] == ["Di Boyd", "Bea Young", "Ann de Souza"]
    assert sheet["High game: Bowlers in no group"] == [["Cy Adams", "3", "210"]]
    assert "High game" not in sheet
    awards = rows_of(client.get(f"/leagues/{league.id}/awards"))
    assert list(awards) == ["Women", "Bowlers in no group", "Team awards"]
    assert awards["Women"][2] == ["High game award", "Bea Young", "210"]


def test_groups_only_add_tables_to_a_download_whatever_they_are_called(client, league):
    before = export_tables(league)
    make_group(league, "=Men/Boys [" + "x" * 27 + "]1", "Cy")
    make_group(league, "=Men/Boys [" + "x" * 27 + "]2", "Ann", "Bea", "Di")
    after = export_tables(league)
    assert after[: len(before)] == before
    workbook = load_workbook(io.BytesIO(client.get(f"/leagues/{league.id}/sheet.xlsx").content))
    assert workbook.sheetnames[-2:] == ["Season's best by group", "Top scores of the week by group"]
    first = workbook["Season's best by group"][2]
    assert [cell.value for cell in first] == [league.groups.first().name, "High average", "Cy Adams", 160]
    assert first[0].data_type == "s"


def test_an_organizer_adds_fills_renames_and_removes_a_group_on_one_page(client, league):
    url = f"/leagues/{league.id}/groups"
    for name in "Ladies", " LADIES ":
        client.post(url, {"do": "add", "name": name})
    group = league.groups.get()
    client.post(url, {"do": "places", f"bowler-{id_of(league, 'Ann')}": group.id})
    keys = [award.key for award in list_awards(league)]
    client.post(url, {"do": f"rename-{group.id}", "name": "Women"})
    assert groups_of(league) == ["Women", None, None, None]
    assert [award.key for award in list_awards(league)] == keys
    client.post(f"{url}/{group.id}/remove")
    assert groups_of(league) == [None] * 4
    assert list_awards(league)[0].key == "high-average"


def test_bowlers_who_share_a_name_are_told_apart_by_their_teams(client, league):
    league.bowlers.filter(id=id_of(league, "Cy")).update(name="Bea Young")
    make_group(league, "Women")
    page = client.get(f"/leagues/{league.id}/groups").text
    assert all(label in page for label in (">Bea Young (Team 1)<", ">Bea Young (Team 2)<", ">Di Boyd<"))


def test_choosing_a_group_that_was_removed_saves_nothing(client, league):
    women = make_group(league, "Women")
    choices = {f"bowler-{id_of(league, 'Ann')}": women.id, f"bowler-{id_of(league, 'Cy')}": women.id + 1}
    assert "has been removed" in client.post(f"/leagues/{league.id}/groups", {"do": "places", **choices}).text
    assert groups_of(league) == [None] * 4


def test_a_group_needs_a_name_of_its_own_and_a_league_has_only_so_many(make_league):
    league = make_league(teams=0, schedule=False)
    first, *_rest = (run(actions.add_group, league, f"Group {number}") for number in range(MAX_GROUPS))
    with pytest.raises(Conflict, match="at most 12"):
        run(actions.add_group, league, "One more")
    with pytest.raises(Conflict, match="Another group"):
        run(actions.rename_group, league, first.id, "GROUP 1")
    for name in " ", "x" * 41, "a\0b":
        with pytest.raises(Invalid, match="needs a name"):
            run(actions.rename_group, league, first.id, name)


def test_another_leagues_groups_and_bowlers_are_refused(make_league):
    league, other = (make_league(teams=1, schedule=False) for _ in range(2))
    theirs = run(actions.add_group, other, "Women")
    for places in {league.bowlers.first().id: theirs.id}, {other.bowlers.first().id: None}:
        with pytest.raises(Invalid):
            run(actions.place_bowlers, league, places)
    with pytest.raises(NotFound):
        run(actions.remove_group, league, theirs.id)


def test_the_api_keeps_groups_for_organizers_and_shows_them_to_bowlers(client, league):
    url, ann = f"/api/v1/leagues/{league.id}/groups", id_of(league, "Ann")

    def post(path, **body):
        return client.post(url + path, body, "application/json")

    men, women = (post("", name=name).json()["groups"][-1]["id"] for name in ("Men", "Ladies"))
    post("/places", places=[{"bowler": ann, "group": women}])
    post(f"/{women}/rename", name="Women")
    post(f"/{men}/remove")
    client.force_login(league.bowlers.first().player)
    refused = (
        post("", name="A"),
        post("/places", places=[]),
        post(f"/{women}/rename", name="A"),
        post(f"/{women}/remove"),
    )
    assert {answer.status_code for answer in refused} == {403}
    assert client.get(url).json() == {"groups": [{"id": women, "name": "Women", "bowlers": [ann]}]}
    assert client.get(f"/leagues/{league.id}/groups").status_code == 403


def test_the_next_season_keeps_groups_and_numbers_and_only_averages_of_21_games(league):
    women = make_group(league, "Women", "Ann", "Bea")
    ann = {"pins_so_far": 2500, "games_so_far": 15, "membership_number": "007", "last_name": "Souza"}
    league.bowlers.filter(id=id_of(league, "Ann")).update(**ann)
    league.bowlers.filter(id=id_of(league, "Bea")).update(
        pins_so_far=2000, games_so_far=14, last_season_average=140
    )
    following = run(start_next_season, league, date(2027, 9, 7))
    columns = "group__league", "group__name", "membership_number", "last_name", "last_season_average"
    assert list(following.bowlers.values_list(*columns)[:3]) == [
        (following.id, "Women", "007", "Souza", 169),  # 3,561 in 21 games
        (following.id, "Women", "", "", None),
        (None, None, "", "", None),
    ]
    assert carried_key(f"high-game-{women.id}", league, following) == f"high-game-{following.groups.get().id}"
