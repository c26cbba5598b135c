"""Practice with the left hand, and by hand."""

from datetime import date, timedelta

import pytest

from benchmarks.coach import as_told
from games.core.dates import utc_today
from games.practice.drills import DAILY_LEAVES, Drill
from games.practice.search import spare_line
from games.tables.actions.leaving import resign
from games.tables.actions.seating import open_table
from games.tables.options import TableOptions
from physics import STARTING_LINE, Delivery, Hand
from tests.games.practice.test_lessons import lesson, practice_page
from tests.games.tables.conftest import Caller

pytestmark = pytest.mark.django_db

PURE = {"lean_deg": 0, "pace": 0, "bend_deg": 0}
AT_THE_NEAR_CORNER = Delivery(33, 22, 9.0, 0)
DOWN_THE_MIDDLE = Delivery(20, 20, 9.0, 0)
INTO_THE_GUTTER = Delivery(10, 1, 8.0, 0)


def practise(client, line, **body):
    place = {} if "table" in body else {"kit": "ten-pin", "lane": "house"}
    return client.post("/api/v1/practice", place | body | {"delivery": line.as_json()}, "application/json")


@pytest.fixture
def bowled(client, ann):
    """Bowl these lines by hand at a table of Ann's own, each with its lean, and end the game."""

    def bowl(hand, *balls, lane="classic"):
        table = open_table(ann, TableOptions(seats=1, lane=lane, by_hand=True), hand)
        for number, (line, lean_deg) in enumerate(balls, start=1):
            body = {"delivery": line.as_json(), "release": PURE | {"lean_deg": lean_deg}}
            answer = Caller(ann).send(
                f"/{table.id}/rolls", body | {"request_id": str(number), "number": number}
            )
            assert answer.status_code < 300, answer.json()
        resign(table.id, ann)
        client.force_login(ann)
        return table

    return bowl


@pytest.mark.parametrize(("body", "left"), [({}, [7]), ({"hand": "right"}, [7]), ({"hand": "left"}, [10])])
def test_the_same_line_takes_the_other_corner_with_the_left_hand(client, body, left):
    answer = practise(client, AT_THE_NEAR_CORNER, pins=[7, 10], **body).json()
    assert (answer["standing"], answer["hand"]) == (left, body.get("hand", "right"))
    assert (answer["meant"], answer["release"], answer["release_remark"]) == (None, None, None)


@pytest.mark.parametrize(("hand", "target", "flaw"), [("right", 8.5, "Pushed"), ("left", 11.5, "Pulled")])
def test_a_release_turns_the_posted_line_into_the_thrown_one(client, hand, target, flaw):
    release = PURE | {"lean_deg": 5}
    answer = practise(client, STARTING_LINE, pins=[5], hand=hand, release=release).json()
    assert (answer["meant"], answer["release"]) == (STARTING_LINE.as_json(), release)
    assert answer["delivery"] == STARTING_LINE.as_json() | {"target": target}
    assert answer["release_remark"] == f"{flaw} 1½ boards"


@pytest.mark.parametrize(
    ("body", "field"), [({"hand": "both"}, "hand"), ({"release": PURE | {"pace": 11}}, "pace")]
)
def test_an_unknown_hand_or_an_impossible_release_is_refused(client, body, field):
    answer = practise(client, STARTING_LINE, pins=[5], **body)
    assert (answer.status_code, answer.json()["field"]) == (422, field)


def test_a_roll_is_practised_with_its_seats_hand_and_no_other(client, bowled):
    table = bowled(Hand.LEFT, (STARTING_LINE, 5), lane="house")
    again = {"table": table.id, "number": 1, "release": PURE | {"lean_deg": 5}}
    for hand in {}, {"hand": "left"}:
        answer = practise(client, STARTING_LINE, **again, **hand).json()
        assert (answer["hand"], answer["recording"]) == ("left", table.rolls.get().recording)
    refused = practise(client, STARTING_LINE, **again, hand="right")
    assert (refused.status_code, refused.json()["code"], refused.json()["field"]) == (
        422,
        "wrong_hand",
        "hand",
    )


def test_a_left_hander_has_a_board_of_room_at_every_leave_of_the_day():
    for days in range(len(DAILY_LEAVES)):
        state = Drill.of_the_day(date(2027, 1, 1) + timedelta(days)).game_state(Hand.LEFT)
        assert spare_line(state.rack, state.lane, STARTING_LINE).room_boards >= 1


def test_the_same_pins_count_toward_a_streak_with_the_left_hand_and_by_hand(client, ann):
    client.force_login(ann)
    drill = Drill.of_the_day(utc_today())
    line = spare_line(drill.rack, drill.game_state(Hand.LEFT).lane, STARTING_LINE).delivery
    assert practise(client, line, pins=drill.pins, hand="left", release=PURE).json()["streak"]["days"] == 1


@pytest.mark.parametrize("hand", Hand)
def test_try_next_is_the_line_that_the_words_mean_from_the_one_that_was_meant(client, hand):
    body = {"pins": [7], "hand": hand}
    answer = practise(client, DOWN_THE_MIDDLE, release=PURE | {"lean_deg": 3}, **body).json()
    line = as_told(answer["remark"], DOWN_THE_MIDDLE, hand)
    assert answer["try_next"] == line.as_json()
    assert practise(client, line, release=PURE, **body).json()["standing"] == []
    missed = practise(client, line, release=PURE | {"lean_deg": 12}, **body).json()
    assert (missed["standing"], missed["try_next"]) == ([7], None)


def test_a_first_balls_lesson_is_about_the_line_that_was_meant(client, bowled):
    table = bowled(Hand.LEFT, (STARTING_LINE, 12))
    told = lesson(client, table, 1).json()
    assert told["advice"].startswith("With a pure release, the line that was meant strikes. Strikes at")
    assert told["map"]["targets"] == [8, 8.5, 9, 9.5, 10, 10.5, 11, 11.5, 12]
    assert practice_page(client, table, 1).context["setup"]["line"] == STARTING_LINE.as_json()


def test_a_spare_that_the_release_missed_keeps_its_line(client, bowled):
    table = bowled(Hand.RIGHT, (INTO_THE_GUTTER, 0), (STARTING_LINE, -12))
    told = lesson(client, table, 2).json()
    assert told["advice"].startswith(
        "With a pure release, the line that was meant takes every pin. "
        "This makes it: stance 21, target 10, speed 8.0 m/s, hook 72."
    )
    assert practice_page(client, table, 2).context["setup"]["line"] == STARTING_LINE.as_json()


def test_a_spare_with_a_wrong_line_is_given_one_that_makes_it(client, bowled):
    table = bowled(Hand.RIGHT, (INTO_THE_GUTTER, 0), (INTO_THE_GUTTER, 3))
    advice = lesson(client, table, 2).json()["advice"]
    assert advice.startswith("With a pure release, the line that was meant leaves the full rack. This makes")
    line = Delivery(**practice_page(client, table, 2).context["setup"]["line"])
    assert practise(client, line, table=table.id, number=2, release=PURE).json()["standing"] == []


def test_a_ball_with_no_release_does_not_take_that_of_the_games_ball_before(client, bowled):
    table = bowled(Hand.RIGHT, (INTO_THE_GUTTER, 0), (INTO_THE_GUTTER, 3))
    by_sliders = practise(client, DOWN_THE_MIDDLE, table=table.id, number=2).json()
    for ball in by_sliders, lesson(client, table, 2).json()["line"]:
        assert (ball["meant"], ball["release"], ball["release_remark"]) == (None, None, None)
