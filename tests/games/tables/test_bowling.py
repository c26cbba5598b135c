import json

import pytest

from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from games.tables.models import Frame, Roll
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at, some_pins


def ball(number, delivery=STRIKE, **changes):
    return {"request_id": f"r{number}", "number": number, "delivery": delivery.as_json() | changes}


@pytest.fixture
def table(seated, ann, bob):
    return seated(ann, bob)


def refusal(table, caller, body):
    """The status and code that this ball is refused with, having changed nothing."""
    before = now_at(table).table.version, Roll.objects.count()
    answer = caller.send(f"/{table.id}/rolls", body)
    assert (now_at(table).table.version, Roll.objects.count()) == before
    assert answer.json()["detail"]
    return answer.status_code, answer.json()["code"]


def test_a_strike_passes_the_turn_and_stays_blank(table, ann):
    roll = Caller(ann).send(f"/{table.id}/rolls", ball(1)).json()
    assert (roll["seat"], roll["standing"]) == (0, [])
    state = Caller().read(f"/{table.id}").json()
    assert (state["turn"], state["next_roll"], state["version"]) == (1, 2, table.version + 1)
    assert state["seats"][0]["frames"] == [{"marks": ["X"], "splits": [], "total": None}]


def test_the_second_ball_faces_what_the_first_left(table):
    first, second, third = (bowl_next(table, line) for line in (some_pins, gutter, gutter))
    assert 0 < len(first.rack_after) < 10
    assert second.rack_before == first.rack_after
    assert (len(third.rack_before), third.seat.number) == (10, 1)


def test_a_doubled_request_bowls_one_ball_and_gets_the_first_answer(table, ann):
    first = Caller(ann).send(f"/{table.id}/rolls", ball(1))
    bowl_next(table, gutter)
    again = Caller(ann).send(f"/{table.id}/rolls", ball(1))
    assert (again.status_code, again.json()) == (200, first.json())
    assert Roll.objects.filter(seat__player=ann).count() == 1


@pytest.mark.parametrize("other", [ball(2, gutter(1)), ball(1, gutter(2))])
def test_a_request_id_used_for_another_ball_is_refused_and_not_taken_for_a_repeat(table, ann, other):
    Caller(ann).send(f"/{table.id}/rolls", ball(1, gutter(1)))
    assert refusal(table, Caller(ann), other | {"request_id": "r1"}) == (409, "request_id_used")


def test_one_players_request_id_does_not_swallow_anothers(table, ann, bob):
    Caller(ann).send(f"/{table.id}/rolls", ball(1))
    assert Caller(bob).send(f"/{table.id}/rolls", ball(2) | {"request_id": "r1"}).json()["seat"] == 1


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("stance", 0.5),
        ("stance", 21.25),
        ("target", 39.5),
        ("target", "10"),
        ("speed", 8.05),
        ("speed", float("nan")),
        ("speed", float("inf")),
        ("speed", 10**400),
        ("hook", 71),
        ("hook", False),
        ("hook", None),
        ("hook", [72]),
    ],
    ids=lambda value: str(value)[:10],
)
def test_a_bad_delivery_is_refused_by_its_field(table, ann, field, value):
    body = ball(1, **{field: value})
    assert refusal(table, Caller(ann), body) == (422, "bad_delivery")
    assert field in Caller(ann).send(f"/{table.id}/rolls", body).json()["detail"].lower()


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        "[]",
        "null",
        "[" * 5000,
        json.dumps(ball(1) | {"request_id": "\0"}),
        ball(1) | {"number": "1"},
    ],
    ids=lambda body: str(body)[:10],
)
def test_a_request_that_is_not_a_ball_is_refused(table, ann, body):
    assert refusal(table, Caller(ann), body) == (422, "bad_request")


def test_a_ball_out_of_turn_is_refused(table, bob):
    assert refusal(table, Caller(bob), ball(1)) == (409, "not_your_turn")


def test_a_ball_from_an_onlooker_is_refused(table, cy):
    assert refusal(table, Caller(cy), ball(1)) == (403, "not_seated")


def test_a_ball_with_a_stale_number_is_refused(table, ann):
    bowl_next(table, gutter)
    assert refusal(table, Caller(ann), ball(1)) == (409, "stale_roll")


def test_a_ball_before_the_start_or_after_the_end_is_refused(seated, ann):
    assert refusal(seated(ann, seats=2), Caller(ann), ball(1)) == (409, "not_playing")
    finished = bowl_out(seated(ann), gutter).table
    assert refusal(finished, Caller(ann), ball(21)) == (409, "not_playing")


def test_a_third_identical_delivery_is_refused_without_using_the_ball(table, ann):
    for _ in range(4):
        bowl_next(table, STRIKE)
    assert Caller().read(f"/{table.id}").json()["seats"][0]["barred"] == STRIKE.as_json()
    assert refusal(table, Caller(ann), ball(5)) == (422, "repeated_delivery")
    assert Caller(ann).send(f"/{table.id}/rolls", ball(5, hook=74)).status_code == 200


@pytest.mark.parametrize("end", [resign, lambda table_id, _player: void(table_id)], ids=["resigned", "void"])
def test_the_card_is_stored_when_the_game_ends(seated, ann, end):
    table = seated(ann)
    for line in [STRIKE, gutter, gutter, STRIKE]:
        bowl_next(table, line)
    # Release 1.0 stored frames as they were bowled, so a game that it began has some that are out of date.
    Frame.objects.create(seat=table.seats.get(), number=1, marks=["X"], splits=[], total=None)
    end(table.id, ann)
    stored = Frame.objects.order_by("number").values_list("marks", "total")
    assert list(stored) == [(["X"], 10), (["-", "-"], 10), (["X"], None)]


def test_a_ball_is_answered_as_the_schema_says_though_ninja_does_not_check_it(table, ann):
    answer = Caller(ann).send(f"/{table.id}/rolls", ball(1))
    checked = Caller().read(f"/{table.id}/rolls")
    assert [answer.json()] == checked.json()["rolls"]
    assert answer["Content-Type"] == checked["Content-Type"]


def test_catching_up_gives_each_missed_ball_with_the_card_as_it_left_it(seated, ann):
    table = seated(ann)
    for line in (STRIKE, gutter, gutter):
        bowl_next(table, line)
    missed = Caller().read(f"/{table.id}/rolls?after=1").json()
    assert [roll["number"] for roll in missed["rolls"]] == [2, 3]
    totals = [[frame["total"] for frame in roll["card"]["frames"]] for roll in missed["rolls"]]
    assert totals == [[None, None], [10, 10]]
    assert missed["version"] == missed["table"]["version"] == table.version + 3
