"""What sets each kind of bowling apart."""

from dataclasses import replace

import pytest

from games.rules import (
    CANDLEPIN,
    DUCKPIN,
    FIVE_PIN,
    NO_TAP,
    RULESETS,
    TEN_PIN,
    WORLD,
    Ball,
    IllegalBall,
    PinSet,
    read_card,
    write_card,
)
from tests.games.rules.games import after, leaving, marks, totals

small_balls = pytest.mark.parametrize("ruleset", [CANDLEPIN, DUCKPIN], ids=lambda ruleset: ruleset.name)


@small_balls
def test_a_clear_on_the_third_ball_earns_no_bonus(ruleset):
    assert totals("3,3,4,5,0,0", ruleset) == [10, 15]
    assert marks("3,3,4", ruleset) == [["3", "3", "4"]]


@small_balls
def test_a_spare_takes_one_bonus_ball_in_a_three_ball_game(ruleset):
    assert totals("6,4,5,2,1", ruleset) == [15, 23]


@small_balls
def test_a_three_ball_tenth_has_no_fourth_ball(ruleset):
    with pytest.raises(IllegalBall, match="frame 10, ball 4: the game is over"):
        read_card("0," * 27 + "3,3,4,1", ruleset)


@small_balls
@pytest.mark.parametrize(
    ("tenth", "total"), [("XXX", 30), ("X7/", 20), ("X72", 19), ("7/X", 20), ("721", 10)]
)
def test_a_three_ball_tenth_always_has_three_balls(ruleset, tenth, total):
    assert not read_card("--- " * 9 + tenth[:2], ruleset).is_complete
    card = read_card("--- " * 9 + tenth, ruleset)
    assert (card.is_complete, card.total) == (True, total)


@small_balls
def test_a_foul_uses_one_of_the_three_balls(ruleset):
    assert totals("F/ 5F5 1--", ruleset) == [15, 25, 26]


@pytest.mark.parametrize(
    ("ruleset", "counts", "written"),
    [
        (CANDLEPIN, "10,6,4,3,3,4", "X 6/ 334"),
        (CANDLEPIN, "10,0,0,10,5", "X,-,-,10,5"),
        (FIVE_PIN, "15,5,10,5,3,2", "X 5/ 532"),
        (FIVE_PIN, "13,2,10,3,0", "13,/,10,3,-"),
    ],
)
def test_a_card_is_written_ball_by_ball_once_a_count_needs_two_digits(ruleset, counts, written):
    assert write_card(read_card(counts, ruleset)) == written
    assert read_card(written, ruleset).as_json() == read_card(counts, ruleset).as_json()


@pytest.mark.parametrize(("text", "mark"), [("33/", "a spare"), ("--X", "a strike")])
def test_a_third_ball_is_never_a_mark(text, mark):
    with pytest.raises(IllegalBall, match=f"frame 1, ball 3: .* can be {mark}"):
        read_card(text, CANDLEPIN)


def test_only_candlepin_leaves_its_dead_wood():
    assert [name for name, ruleset in RULESETS.items() if ruleset.dead_wood_stays] == ["candlepin"]


def test_five_pins_are_worth_2_3_5_3_2_from_the_left():
    assert [spot.worth for spot in sorted(FIVE_PIN.layout.spots, key=lambda spot: spot.column)] == [
        2,
        3,
        5,
        3,
        2,
    ]


def test_a_five_pin_clear_on_the_third_ball_is_a_flat_15():
    assert totals("5,5,5,X,13,2,2,0,0", FIVE_PIN) == [15, 45, 62, 64]


def test_nine_is_a_no_tap_strike_only_on_a_first_ball():
    assert after(*[leaving(10)] * 12, ruleset=NO_TAP).cards[0].total == 300
    assert totals("-9", NO_TAP) == [9]


def test_world_scoring_waits_for_no_bonus_balls():
    assert totals("X 7/ 72", WORLD) == [30, 47, 56]
    assert totals("X" * 10, WORLD)[-1] == 300


def test_pins_count_what_they_are_worth():
    assert after(Ball.knocking(PinSet.of(1, 2)), ruleset=FIVE_PIN).cards[0].total == 8
    assert totals("X" * 12, FIVE_PIN)[-1] == 450


@pytest.mark.parametrize("counts", ["1,0", "14,0", "4,2", "2,2,2"])
def test_a_count_that_no_pins_add_up_to_is_refused(counts):
    with pytest.raises(IllegalBall, match="no pins that were standing"):
        read_card(counts, FIVE_PIN)


@pytest.mark.parametrize("change", [{"frames": 0}, {"balls_a_frame": 4}])
def test_a_ruleset_that_cannot_be_played_is_refused(change):
    with pytest.raises(ValueError, match="one to three balls"):
        replace(TEN_PIN, **change)


def test_the_most_is_300_except_at_five_pin():
    most = {name: ruleset.perfect_score for name, ruleset in RULESETS.items()}
    assert most == dict.fromkeys(["ten-pin", "candlepin", "duckpin", "no-tap", "world"], 300) | {
        "five-pin": 450
    }
