from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from games.disciplines import DISCIPLINES
from games.tables.actions.leaving import resign
from physics import Delivery
from tests.games.tables.lines import STRIKE, bowl_next, gutter, now_at, some_pins


@pytest.fixture
def finished(seated, ann, bob):
    """Twelve balls, of which every second one is in the gutter, and then Bob resigns."""

    def bowl(**options):
        table = seated(ann, bob, **options)
        for _ in range(12):
            bowl_next(table, lambda number: some_pins(number) if number % 2 else gutter(number))
        resign(table.id, bob)
        return now_at(table)

    return bowl


def lesson(client, table, number):
    return client.get(f"/api/v1/tables/{table.id}/lessons/{number}")


def test_a_game_in_play_has_no_replay_lesson_or_picture(client, seated, ann):
    table = seated(ann)
    bowl_next(table, STRIKE)
    client.force_login(ann)
    assert client.get(f"/replays/{table.id}").url == f"/tables/{table.id}"
    assert lesson(client, table, 1).json()["code"] == "not_finished"
    assert client.get(f"/replays/{table.id}/picture.png").status_code == 409


def test_a_private_game_is_replayed_only_to_its_players_and_has_no_picture(client, finished, ann):
    table = finished(private=True).table
    assert client.get(f"/replays/{table.id}").status_code == 403
    assert lesson(client, table, 1).status_code == 403
    client.force_login(ann)
    assert lesson(client, table, 1).status_code == 200
    page = client.get(f"/replays/{table.id}")
    assert (page.status_code, "og:" in page.text) == (200, False)
    assert client.get(f"/replays/{table.id}/picture.png").status_code == 403


def test_a_public_replay_names_a_picture_of_the_size_that_previews_want(client, finished):
    table = finished().table
    path = f"/replays/{table.id}/picture.png"
    assert f'{path}">' in client.get(f"/replays/{table.id}").text
    picture = Image.open(BytesIO(client.get(path).content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))


def test_a_game_resigned_before_its_first_ball_says_so(client, seated, ann, bob):
    table = seated(ann, bob)
    resign(table.id, bob)
    assert "before a ball was bowled" in client.get(f"/replays/{table.id}").text


@pytest.mark.parametrize("number", [0, 13])
def test_a_ball_that_was_never_bowled_has_no_lesson(client, finished, number):
    assert lesson(client, finished().table, number).status_code == 404


@pytest.mark.parametrize("ruleset", DISCIPLINES)
def test_a_missed_spares_line_makes_it_with_just_the_room_that_is_claimed(client, finished, ruleset):
    match = finished(ruleset=ruleset, lane="sport")
    at_leaves = [n for n in range(1, 13) if not match.plays[n - 1].in_play.turn.fresh_rack]
    lines = {n: line for n in at_leaves if (line := lesson(client, match.table, n).json()["line"])}
    assert lines
    for number, line in lines.items():
        play, aim = match.plays[number - 1], Delivery(**line["delivery"])
        makes = "".join(
            "." if play.simulate(replace(aim, target=half / 2)).standing else "/" for half in range(2, 79)
        )
        assert not play.simulate(aim).standing
        assert max(len(run) for run in makes.split(".")) / 2 == line["room_boards"]


@pytest.mark.parametrize(("ruleset", "strike"), [("ten-pin", 10), ("no-tap", 9)])
def test_a_first_balls_map_is_of_the_lane_as_its_seat_had_worn_it(client, seated, ann, bob, ruleset, strike):
    table = seated(ann, bob, ruleset=ruleset, lane="house")
    for number in range(9):
        bowl_next(table, replace(STRIKE, speed=8 + number / 10))
    resign(table.id, bob)
    match = now_at(table)
    number = max(n for n in range(1, 10) if match.plays[n - 1].in_play.turn.fresh_rack)
    play, bowled = match.plays[number - 1], match.rolls[number - 1].delivery
    around = lesson(client, table, number).json()["map"]
    assert around["stances"] == [23, 22.5, 22, 21.5, 21, 20.5, 20, 19.5, 19]
    for stance, marks in zip(around["stances"], around["marks"], strict=True):
        for target, mark in zip(around["targets"], marks, strict=True):
            count = 10 - len(play.simulate(replace(bowled, stance=stance, target=target)).standing)
            assert mark == ("X" if count >= strike else str(count))
