from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from leagues.grid import grid_of
from leagues.models import Game


class Desk:
    """An organizer who has loaded week 1's grid."""

    def __init__(self, league, organizer=None):
        self.client = Client()
        self.client.force_login(organizer or league.organizers.first())
        self.url = reverse("league-scores-save", args=[league.id, 1])
        self.seen = list(grid_of(league, league.weeks.get(number=1)).items())

    def save(self, *cells, reason=None):
        rows = [
            {"place": place, "seen": seen, "typed": [seen.bowler_id, typed.split(",")]}
            for (place, seen), typed in zip(self.seen, cells, strict=False)
        ]
        return self.client.post(self.url, {"rows": rows, "reason": reason}, "application/json")


def stored():
    return list(Game.objects.order_by("number").values_list("score", flat=True))


@pytest.fixture
def save_at_once(transactional_db, make_league, make_player):
    league = make_league(teams=2)
    league.organizers.add(make_player("second"))
    desks = [Desk(league, organizer) for organizer in league.organizers.all()]
    start = Barrier(2)

    def save(desk, cells):
        start.wait()
        try:
            return desk.save(cells).json()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        yield lambda *typing: list(threads.map(save, desks, typing))


def test_two_organizers_typing_different_games_both_save(save_at_once):
    assert [answer["saved"] for answer in save_at_once("150,,", ",160,")] == [True, True]
    assert stored() == [150, 160]


def test_of_two_organizers_typing_one_game_the_second_is_told_the_firsts_score(save_at_once):
    answers = dict(zip((150, 160), save_at_once("150,,", "160,,"), strict=True))
    [first] = stored()
    assert answers.pop(first)["saved"]
    [second] = answers.values()
    [problem] = second["problems"].values()
    assert f"just saved {first}" in problem


def test_every_bad_cell_is_named_at_once_and_nothing_is_saved(make_league):
    desk = Desk(make_league(teams=2))
    place = desk.seen[0][0]
    assert desk.save("301,150,x").json()["problems"].keys() == {place.field(1), place.field(3)}
    assert stored() == []


def test_a_whole_week_of_32_teams_of_5_is_one_request(make_league):
    assert Desk(make_league(teams=32, team_size=5)).save(*["150,160,170"] * 160).json()["saved"]
    assert Game.objects.count() == 480


@pytest.mark.parametrize(
    "body", ["", "[]", '{"rows": [{"place": [0, 0], "seen": [1, []], "typed": [1, []]}]}']
)
def test_a_post_that_is_no_grid_is_refused(make_league, body):
    desk = Desk(make_league(teams=2))
    assert desk.client.post(desk.url, body, "application/json").status_code == 422


def test_another_leagues_organizer_can_neither_see_nor_save(make_league):
    league = make_league(teams=2)
    desk = Desk(league, make_league(teams=2).organizers.get())
    assert desk.save("150,,").status_code == 403
    assert desk.client.get(reverse("league-scores", args=[league.id, 1])).status_code == 403
    assert desk.client.get(reverse("league-corrections", args=[league.id])).status_code == 403


def test_a_bowler_reads_who_corrected_what_and_why(make_league, client):
    league = make_league(teams=2, with_accounts=True)
    Desk(league).save("150,,")
    Desk(league).save("180,,", reason="<b>Misread</b>")
    client.force_login(league.bowlers.last().player)
    page = client.get(reverse("league-corrections", args=[league.id])).text
    for words in "&lt;b&gt;Misread", "150 → 180", league.organizers.get().username:
        assert words in page
