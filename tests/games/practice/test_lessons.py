from dataclasses import replace

import pytest

from benchmarks.coach import as_told
from games.disciplines import DISCIPLINES
from games.tables.actions.leaving import resign
from physics import Delivery
from tests.games.tables.lines import STRIKE, bowl_next, now_at


def lesson(client, table, number):
    return client.get(f"/api/v1/tables/{table.id}/lessons/{number}")


def practise(client, table, number, delivery):
    body = {"table": table.id, "number": number, "delivery": delivery}
    return client.post("/api/v1/practice", body, "application/json")


def practice_page(client, table, number):
    return client.get("/practice", {"table": table.id, "number": number})


def test_a_game_in_play_has_no_lesson_and_no_ball_to_practise(client, seated, ann):
    table = seated(ann)
    bowl_next(table, STRIKE)
    client.force_login(ann)
    assert lesson(client, table, 1).json()["code"] == "not_finished"
    assert practise(client, table, 1, STRIKE.as_json()).json()["code"] == "not_finished"
    assert practice_page(client, table, 1).status_code == 409


def test_a_private_game_is_studied_only_by_its_players(client, finished, ann):
    table = finished(private=True).table
    assert lesson(client, table, 1).status_code == 403
    assert practise(client, table, 1, STRIKE.as_json()).status_code == 403
    assert practice_page(client, table, 1).status_code == 403
    client.force_login(ann)
    assert lesson(client, table, 1).status_code == 200


@pytest.mark.parametrize("number", [0, 13])
def test_a_ball_that_was_never_bowled_has_no_lesson(client, finished, number):
    table = finished().table
    assert lesson(client, table, number).status_code == 404
    assert practise(client, table, number, STRIKE.as_json()).status_code == 404
    assert practice_page(client, table, number).status_code == 404


@pytest.mark.parametrize("ruleset", DISCIPLINES)
def test_a_missed_spares_line_makes_it_with_just_the_room_that_is_claimed(client, finished, ruleset):
    loaded = finished(ruleset=ruleset, lane="sport")
    at_leaves = [n for n in range(1, 13) if not loaded.states[n - 1].in_play.turn.fresh_rack]
    lines = {n: line for n in at_leaves if (line := lesson(client, loaded.table, n).json()["line"])}
    assert lines
    for number, line in lines.items():
        play, aim = loaded.states[number - 1], Delivery(**line["delivery"])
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
    loaded = now_at(table)
    number = max(n for n in range(1, 10) if loaded.states[n - 1].in_play.turn.fresh_rack)
    play, bowled = loaded.states[number - 1], loaded.rolls[number - 1].delivery
    around = lesson(client, table, number).json()["map"]
    assert around["stances"] == [23, 22.5, 22, 21.5, 21, 20.5, 20, 19.5, 19]
    for stance, marks in zip(around["stances"], around["marks"], strict=True):
        for target, mark in zip(around["targets"], marks, strict=True):
            count = 10 - len(play.simulate(replace(bowled, stance=stance, target=target)).standing)
            assert mark == ("X" if count >= strike else str(count))


@pytest.mark.parametrize("ruleset", ["ten-pin", "candlepin", "duckpin"])
def test_every_lessons_line_is_set_on_its_practice_page_and_makes_the_leave_there(client, finished, ruleset):
    table = finished(ruleset=ruleset, lane="house").table
    lines = {n: line for n in range(1, 13) if (line := lesson(client, table, n).json()["line"])}
    assert len(lines) >= 3
    for number, line in lines.items():
        setup = practice_page(client, table, number).context["setup"]
        assert setup["table"]["rack"] == table.rolls.get(number=number).rack_before
        assert (setup["line"], "try_next" in line) == (line["delivery"], False)
        answer = client.post(setup["api"], setup["drill"] | {"delivery": setup["line"]}, "application/json")
        assert answer.json()["standing"] == []


@pytest.mark.parametrize("ruleset", ["ten-pin", "candlepin"])
def test_a_rolls_own_delivery_does_in_practice_just_what_it_did_in_the_game(client, finished, ruleset):
    table = finished(ruleset=ruleset, lane="sport").table
    for roll in table.rolls.all():
        answer = practise(client, table, roll.number, roll.delivery.as_json()).json()
        assert (answer["recording"], answer["rack_after"]) == (roll.recording, roll.rack_after)
        if "I found no line" not in answer["remark"]:
            told = as_told(answer["remark"], roll.delivery).as_json()
            assert practise(client, table, roll.number, told).json()["standing"] == []
