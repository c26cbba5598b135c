"""Logs that have releases, left hands or departures."""

import pytest

from games.core.logs import Mismatch, Unreadable
from games.releases import Release
from games.tables.actions.bowling import Attempt, bowl
from games.tables.actions.leaving import resign
from games.tables.log.verify import verify
from physics import Delivery
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import bowl_next, bowl_out, some_pins
from tests.games.tables.test_log import edited, log_of

pytestmark = pytest.mark.slow

MEANT = {"stance": 27, "target": 16.5, "speed": 8.0, "hook": 40}


def bowled_by_hand(player, balls=4, **options):
    """The log of so many balls, or of a whole game if that is fewer."""
    api = Caller(player)
    table = api.send("", {"seats": 1, "by_hand": True, "lane": "house"} | options).json()
    while table["status"] == "playing" and (number := table["next_roll"]) <= balls:
        release = {"lean_deg": number % 7 - 3.1, "pace": number % 3 / 7 - 0.1, "bend_deg": number / 3}
        ball = {"request_id": str(number), "number": number, "delivery": MEANT, "release": release}
        assert api.send(f"/{table['id']}/rolls", ball).status_code == 200
        table = api.read(f"/{table['id']}").json()
    api.send(f"/{table['id']}/resign")
    return api.read(f"/{table['id']}/log").json()


@pytest.fixture
def log(ann):
    return bowled_by_hand(ann, hand="left")


@pytest.fixture
def played_on(seated, ann, bob, cy):
    """Bob resigns between the two balls of his first frame."""
    table = seated(ann, bob, cy, play_on=True)
    for _ in range(3):
        bowl_next(table, some_pins)
    resign(table.id, bob)
    return log_of(bowl_out(table, some_pins).table)


@pytest.mark.parametrize("ruleset", ["ten-pin", "candlepin", "duckpin"])
@pytest.mark.parametrize("hand", ["right", "left"])
def test_a_game_by_hand_verifies_and_names_its_mapping(ann, ruleset, hand):
    log = bowled_by_hand(ann, balls=30, ruleset=ruleset, hand=hand)
    assert ("finished" in verify(log), log["ending"]["cause"]) == (True, "bowled")
    assert (log["format_version"], log["release_mapping"], log["seats"][0]["hand"]) == (2, 1, hand)
    assert all(roll["meant"] == MEANT for roll in log["rolls"])
    assert any(roll["delivery"] != MEANT for roll in log["rolls"])


def test_a_log_that_uses_nothing_new_has_only_format_1s_fields(seated, ann, bob, cy):
    log = log_of(bowl_out(seated(ann, bob, cy, play_on=True), some_pins).table)
    header = "format format_version engine table ruleset lane status seed key key_hash ending seats rolls"
    roll = "number seat frame ball delivery rack_before rack_after standing digest"
    assert (log["format_version"], list(log), list(log["rolls"][0])) == (1, header.split(), roll.split())
    assert list(log["seats"][0]) == ["name", "bot", "frames", "total", "place"]


def test_any_one_release_or_meant_line_that_is_altered_enough_to_change_the_ball_is_caught(log):
    changes = {
        "release": {"lean_deg": 9, "pace": 0.5, "bend_deg": 15},
        "meant": {"stance": 0.5, "target": 0.5, "speed": 0.1, "hook": 4},
    }
    for index, roll in enumerate(log["rolls"]):
        for part, steps in changes.items():
            for field, step in steps.items():
                with pytest.raises(Mismatch, match=f"^roll {index + 1}, delivery:"):
                    verify(edited(log, "rolls", index, part, field, to=roll[part][field] + step))


@pytest.mark.parametrize("part", ["meant", "release"])
@pytest.mark.parametrize(
    "edit", [None, {}, lambda part: dict.fromkeys(part, "7"), lambda part: dict.fromkeys(part, 1e999)]
)
def test_a_ball_by_hand_needs_a_real_line_and_release(log, part, edit):
    with pytest.raises(Mismatch, match=f"^roll 2, {part}:"):
        verify(edited(log, "rolls", 1, part, to=edit))


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize(("hand", "other"), [("left", "right"), ("right", "left")])
def test_an_altered_hand_is_caught(ann, by_hand, hand, other):
    if by_hand:
        log = bowled_by_hand(ann, hand=hand)
    else:
        table = Caller(ann).send("", {"seats": 1, "hand": hand}).json()
        log = log_of(bowl_out(ann.seats.get(table=table["id"]).table, some_pins).table)
    assert "finished" in verify(log)
    with pytest.raises(Mismatch, match=r"^roll 1,"):
        verify(edited(log, "seats", 0, "hand", to=other) | {"format_version": 2})


def test_releases_cannot_be_claimed_for_a_game_by_sliders(log):
    with pytest.raises(Mismatch, match=r"^roll 1, meant:"):
        verify(log | {"release_mapping": None})


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("release_mapping", 2, "no release_mapping 2"), ("format_version", 1, "needs format_version 2")],
)
def test_a_log_with_another_version_than_it_needs_is_refused(log, field, value, cause):
    with pytest.raises(Unreadable, match=cause):
        verify(log | {field: value})


def test_the_repeat_rule_is_checked_on_the_line_and_release_together(seated, ann):
    table, gutter = seated(ann, by_hand=True), Delivery(20, 1, 8.0, 0)
    for number, lean_deg in enumerate([0.1, 0.1, 0.2], 1):
        bowl(table.id, ann, Attempt(str(number), number, gutter, Release(lean_deg)))
    log = log_of(table)
    assert [roll["delivery"] for roll in log["rolls"]] == [gutter.as_json()] * 3
    assert "3 rolls" in verify(log)
    with pytest.raises(Mismatch, match=r"^roll 3, delivery: .* third"):
        verify(edited(log, "rolls", 2, "release", "lean_deg", to=0.1))


def test_a_game_that_was_played_on_verifies_with_its_leaver_last(played_on):
    assert "finished" in verify(played_on)
    assert (played_on["format_version"], played_on["seats"][1]["place"]) == (2, 3)
    assert played_on["departures"] == [{"seat": 1, "cause": "resigned", "after_roll": 3}]


def test_an_altered_departure_is_caught(played_on):
    [gone] = played_on["departures"]
    other_seats = ([gone | {"seat": seat}] for seat in (-1, 0, 2, 3))
    other_rolls = ([gone | {"after_roll": roll}] for roll in (-1, 2, 4, 999))
    out_of_order = [gone, gone | {"seat": 0, "after_roll": 1}]
    for departures in [None, [gone, gone], out_of_order, *other_seats, *other_rolls]:
        with pytest.raises(Mismatch):
            verify(played_on | {"departures": departures})


def forged(log, *departures, ending=None, places=None):
    """The log of a game with no ball yet, in which these seats are said to have resigned."""
    return log | {
        "format_version": 2,
        "departures": [{"seat": seat, "cause": "resigned", "after_roll": 0} for seat in departures] or None,
        "status": "playing" if ending is None else "finished",
        "ending": None if ending is None else {"cause": "resigned", "seat": ending},
        "seats": [
            seat | {"place": places[number] if places else None} for number, seat in enumerate(log["seats"])
        ],
    }


def test_a_bot_can_neither_leave_a_game_nor_end_it(seated, ann, bob):
    log = log_of(seated(ann, bob, bots=[1], play_on=True))
    assert "finished" in verify(forged(log, 1, ending=0, places=[2, 3, 1]))
    with pytest.raises(Mismatch, match=r"^departures:"):
        verify(forged(log, 2))
    for departures, places in ([], [1, 1, 3]), ([1], [1, 3, 2]):
        with pytest.raises(Mismatch, match=r"^ending:"):
            verify(forged(log, *departures, ending=2, places=places))


def test_only_the_last_persons_leaving_ends_a_game_that_was_played_on(seated, ann, bob, cy):
    log = log_of(seated(ann, bob, cy, play_on=True))
    assert "finished" in verify(forged(log, 2, 1, ending=0, places=[1, 2, 3]))
    with pytest.raises(Mismatch, match=r"^ending: .* another person"):
        verify(forged(log, 2, ending=1, places=[1, 2, 3]))
    with pytest.raises(Mismatch, match=r"^departures:"):
        verify(forged(log, 2, 1, 0))


def test_a_table_of_two_has_no_departures(seated, ann, bob):
    with pytest.raises(Mismatch, match=r"^departures:"):
        verify(forged(log_of(seated(ann, bob)), 1))


def test_only_the_seat_that_is_up_can_depart_by_running_out_of_time(seated, ann, bob, cy):
    log = log_of(seated(ann, bob, cy, play_on=True))
    up, waiting = (edited(forged(log, seat), "departures", 0, "cause", to="timed_out") for seat in (0, 1))
    assert "playing" in verify(up)
    with pytest.raises(Mismatch, match=r"^departures:"):
        verify(waiting)
