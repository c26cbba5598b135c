"""Other kinds of bowling are values: the engine scores them as it stands."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from games.rules import TEN_PIN, Ball, Bonus, IllegalBall, Layout, PinSet, Spot, read_card, write_card
from tests.games.rules.games import after, leaving, marks, play, swings, totals

THREE_BALL = replace(TEN_PIN, name="three-ball", balls_a_frame=3)
NO_TAP = replace(TEN_PIN, name="no-tap", strike_count=9)
WORLD = replace(
    TEN_PIN, name="world", strike_bonus=Bonus(points=20), spare_bonus=Bonus(first_ball_again=True)
)
VEE = Layout((Spot(0, 0, 5), Spot(1, -1, 3), Spot(1, 1, 3), Spot(2, -2, 2), Spot(2, 2, 2)))
FIVE_PIN = replace(THREE_BALL, name="five-pin", layout=VEE, strike_count=15)


def test_a_clear_on_the_third_ball_earns_no_bonus():
    assert totals("3,3,4,5,0,0", THREE_BALL) == [10, 15]
    assert marks("3,3,4", THREE_BALL) == [["3", "3", "4"]]


def test_a_spare_takes_one_bonus_ball_in_a_three_ball_game():
    assert totals("6,4,5,2,1", THREE_BALL) == [15, 23]


def test_a_three_ball_tenth_has_no_fourth_ball():
    with pytest.raises(IllegalBall, match="frame 10, ball 4: the game is over"):
        read_card("0," * 27 + "3,3,4,1", THREE_BALL)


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
    with pytest.raises(ValueError, match="two or three balls"):
        replace(TEN_PIN, **change)


@pytest.mark.parametrize("ruleset", [THREE_BALL, NO_TAP, WORLD, FIVE_PIN], ids=lambda ruleset: ruleset.name)
@settings(derandomize=True, max_examples=25)
@given(swings=swings(30))
def test_every_kind_of_game_ends_and_survives_the_notation(ruleset, swings):
    [card] = play(swings, ruleset=ruleset)[0].cards
    assert card.is_complete
    assert read_card(write_card(card), ruleset).as_json() == card.as_json()


def test_a_perfect_game_is_300_however_its_strikes_are_counted():
    assert [ruleset.perfect_score for ruleset in (TEN_PIN, NO_TAP, WORLD)] == [300, 300, 300]
