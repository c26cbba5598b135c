"""By hand, the coach advises a move for a wrong line, and never for a miss of the hand."""

from dataclasses import replace

import pytest

from benchmarks.bowlers.game import lanes_of
from benchmarks.coach import as_told
from games.coaching import advice_in_game, advice_in_practice, remark
from games.releases import Release, starting_line
from games.releases.spares import spare_line_at
from physics import FULL_RACK, KITS, PATTERNS, Delivery, Hand, Rack, simulate
from tests.games.coaching.test_left_hand import bowl

TEN_PIN = KITS["ten-pin"]
HOUSE = PATTERNS["house"]
SAFE_LINE = starting_line(TEN_PIN, PATTERNS["house"], by_hand=True)
PURE = Release()
BLAMES_A_FIRST_RELEASE = ": that was your release, so keep that line for your next first ball."
BLAMES_THE_RELEASE = ": that was your release, so keep that line for that leave."
SUSPECTS_THE_RELEASE = ": that was probably your release, so try that line again for that leave."


def in_game_and_practice(line, rack, release, pattern=HOUSE):
    ball = bowl(TEN_PIN, line, rack, pattern.typical, release)
    return [
        remark(ball, advice)
        for advice in (advice_in_game(ball, pattern), advice_in_practice(ball, pattern.typical))
    ]


@pytest.mark.parametrize(
    "release", [Release(-20), Release(-5), Release(5), Release(30), Release(pace=0.6)], ids=str
)
def test_a_good_line_that_is_thrown_badly_is_left_alone(release):
    for words in in_game_and_practice(SAFE_LINE, FULL_RACK, release):
        assert words.endswith(BLAMES_A_FIRST_RELEASE)


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
@pytest.mark.parametrize("lean_deg", [-12, 12])
def test_a_tapped_pin_that_the_hand_misses_is_never_blamed_on_the_line(kit, lean_deg):
    pattern = kit.patterns["house"]
    for pin, lane in zip(range(1, 11), lanes_of(pattern, "tapped", 10), strict=True):
        ball = bowl(kit, spare_line_at(pin, kit, pattern, Hand.RIGHT), Rack.of(pin), lane, Release(lean_deg))
        assert remark(ball, advice_in_game(ball, pattern)).endswith(SUSPECTS_THE_RELEASE)


@pytest.mark.parametrize("off_boards", [-3, 5])
@pytest.mark.parametrize("release", [PURE, Release(-3), Release(3)], ids=str)
def test_a_wrong_line_is_moved_from_where_it_was_meant_back_to_the_pocket(off_boards, release):
    wrong = replace(SAFE_LINE, stance=SAFE_LINE.stance + off_boards)
    for words in in_game_and_practice(wrong, FULL_RACK, release):
        told = as_told(words, wrong)
        assert replace(told, stance=SAFE_LINE.stance) == SAFE_LINE
        assert 16.5 <= simulate(told, FULL_RACK, HOUSE.typical).arrival.board <= 18.5
        assert ("Your line was off as well as your release" in words) == (release != PURE)


@pytest.mark.parametrize("pin", [4, 6, 7, 10])
def test_a_line_that_would_miss_a_pin_is_moved_to_one_with_room_either_way(pin):
    down_the_middle, rack = Delivery(20, 20, 9.0, 0), Rack.of(pin)
    for words in in_game_and_practice(down_the_middle, rack, Release(pace=-0.1, lean_deg=1)):
        told = as_told(words, down_the_middle)
        for miss in (-1, 0, 1):
            assert not simulate(replace(told, target=told.target + miss), rack, HOUSE.typical).standing


def test_a_pure_ball_that_misses_a_pin_is_never_told_to_stay():
    for lane in lanes_of(HOUSE, "near misses", 4):
        for half_boards in range(20, 61):
            ball = bowl(TEN_PIN, Delivery(half_boards / 2, 20, 9.0, 0), Rack.of(5), lane, PURE)
            assert ball.is_made or advice_in_game(ball, HOUSE).line not in (None, ball.line)


def test_a_hooking_line_at_a_leave_is_judged_with_its_hook():
    in_game, in_practice = in_game_and_practice(SAFE_LINE, Rack.of(1), Release(20))
    assert in_game.endswith(SUSPECTS_THE_RELEASE)
    assert in_practice.endswith(BLAMES_THE_RELEASE)
    for words in in_game_and_practice(SAFE_LINE, Rack.of(10), PURE):
        assert "take the hook off" in words


def test_in_practice_a_pure_ball_that_leaves_a_pin_is_moved_to_one_that_strikes():
    classic = PATTERNS["classic"]
    words = in_game_and_practice(SAFE_LINE, FULL_RACK, PURE, classic)[1]
    assert not simulate(as_told(words, SAFE_LINE), FULL_RACK, classic.typical).standing


def test_a_big_miss_is_not_held_against_a_line_that_is_only_a_little_high():
    for words in in_game_and_practice(SAFE_LINE, FULL_RACK, Release(10), PATTERNS["classic"]):
        assert words.endswith(BLAMES_A_FIRST_RELEASE)


def test_the_sure_pin_of_a_split_is_no_fault_of_the_release():
    line = spare_line_at(10, TEN_PIN, HOUSE, Hand.RIGHT)
    words = in_game_and_practice(line, Rack.of(7, 10), Release(-2.5))[0]
    assert words.endswith("makes the bedposts (7-10), and none that takes more pins.")


def test_a_line_that_cannot_make_a_split_is_not_called_one_to_keep():
    line = spare_line_at(10, TEN_PIN, HOUSE, Hand.RIGHT)
    words = in_game_and_practice(line, Rack.of(7, 10), Release(20))[0]
    assert words.endswith(": your release cost you pins, but I found no line that makes that leave.")


def test_a_line_is_only_suspected_at_a_leave_while_the_oil_is_unknown():
    in_game, in_practice = in_game_and_practice(Delivery(20, 20, 9.0, 0), Rack.of(10), Release(-2))
    assert "Your line was probably off too" in in_game
    assert "Your line was off as well as your release" in in_practice


def test_a_line_to_keep_is_for_the_pins_that_it_faced_and_not_those_left():
    line = spare_line_at(6, TEN_PIN, HOUSE, Hand.RIGHT)
    words = in_game_and_practice(line, Rack.of(6, 10), Release(7))[1]
    assert words.endswith("leaving the 6 pin: that was your release, so keep that line for the 6-10.")


def test_a_line_is_not_called_wrong_at_a_leave_that_no_line_makes():
    words = in_game_and_practice(Delivery(20, 20, 9.0, 0), Rack.of(7, 10), Release(2))[0]
    assert "(7-10): I found no line that makes that leave. For the most pins, move" in words


def test_only_a_pure_make_is_a_line_to_remember():
    line, pin = Delivery(20, 20, 9.0, 0), Rack.of(5)
    assert in_game_and_practice(line, pin, PURE)[0].endswith(", and all down: remember that line.")
    assert in_game_and_practice(line, pin, Release(3))[0].endswith(", and all down.")
