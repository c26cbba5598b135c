import pytest

from games.rules import Ball, PinSet, Tally, read_card
from tests.games.rules.games import NINE_EMPTY_FRAMES, after, leaving, marks, totals


def rings(*balls):
    return after(*balls).cards[0].as_json()["frames"][-1]["splits"]


def test_a_strike_stays_blank_until_both_bonus_balls_are_bowled():
    assert totals("X 7") == [None, None]
    assert totals("X 72") == [19, 28]


def test_a_spare_stays_blank_until_the_next_ball():
    assert totals("7/") == [None]
    assert totals("7/ 4") == [14, None]


@pytest.mark.parametrize(("text", "total"), [("", 0), ("7", 7), ("X X", 30), ("X 7", 24), ("7/ X", 30)])
def test_the_total_is_every_pin_and_bonus_earned_so_far(text, total):
    assert read_card(text).total == total


def test_twelve_strikes_are_300():
    assert totals("X" * 12) == list(range(30, 301, 30))


def test_a_spare_in_the_tenth_earns_a_fill_ball():
    card = read_card(NINE_EMPTY_FRAMES + "6/")
    assert not card.is_complete
    assert card.running_totals[-1] is None


def test_a_last_ball_of_nothing_completes_the_card():
    card = read_card(NINE_EMPTY_FRAMES + "6/-")
    assert card.is_complete
    assert card.running_totals[-1] == 10


def test_a_strike_in_the_ninth_takes_the_first_two_balls_of_the_tenth():
    assert totals("-- " * 8 + "X X42")[-2:] == [24, 40]


@pytest.mark.parametrize(("counts", "tenth"), [("10,4,6", "X4/"), ("10,0,10", "X-/"), ("2,8,10", "2/X")])
def test_fill_balls_are_marked_by_the_rack_that_they_face(counts, tenth):
    text = "0," * 18 + counts
    assert marks(text)[-1] == list(tenth)
    assert totals(text)[-1] == totals(NINE_EMPTY_FRAMES + tenth)[-1] == 20


def test_a_miss_and_then_all_ten_is_a_spare():
    assert marks("0,10,3,1") == [["-", "/"], ["3", "1"]]
    assert totals("-/ 31") == [13, 17]


def test_a_foul_counts_nothing_as_a_bonus_ball():
    assert totals("X F/ 5-") == [20, 35, 40]


def test_the_pins_are_set_up_again_after_a_foul():
    assert after(Ball.foul(), leaving()).cards[0].as_json()["frames"][0]["marks"] == ["F", "/"]


def test_a_split_is_ringed():
    assert after(leaving(7, 10), Ball.knocking(PinSet.of(7))).cards[0].as_json() == {
        "frames": [{"marks": ["8", "1"], "splits": [0], "total": 9}],
        "total": 9,
    }


def test_a_split_is_ringed_on_the_fresh_racks_of_the_tenth():
    assert rings(*[0] * 18, leaving(), leaving(4, 6)) == [1]
    assert rings(*[0] * 18, 5, 5, leaving(4, 6)) == [2]


@pytest.mark.parametrize("first", [Ball.foul(), Ball.knocking(PinSet())])
def test_a_second_ball_leaves_no_split_even_at_a_full_rack(first):
    assert rings(first, leaving(7, 10)) == []


def test_a_bare_count_is_not_ringed():
    assert rings(8) == []


def test_the_tally_counts_every_rack_of_the_tenth():
    tally = read_card(NINE_EMPTY_FRAMES + "X7/").tally
    assert tally == Tally(first_balls=11, strikes=1, spare_tries=10, spares=1)


def test_a_leave_from_the_last_fill_ball_is_no_try_at_a_spare():
    assert read_card("X" * 11 + "7").tally == Tally(first_balls=12, strikes=11, spare_tries=0, spares=0)


@pytest.mark.parametrize(
    ("text", "best"),
    [("", 300), ("X 7", 280), ("9-", 279), ("X" * 11 + "7", 297), (NINE_EMPTY_FRAMES + "6", 20)],
)
def test_the_best_possible_score_clears_the_deck_with_every_ball_left(text, best):
    assert read_card(text).best_possible == best
