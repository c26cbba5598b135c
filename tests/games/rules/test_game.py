import pytest
from hypothesis import given, settings

from games.rules import TEN_PIN, Ball, FinishedGame, IllegalBall, PinSet, Turn, barred, game_between, new_game
from tests.games.rules.games import after, leaving, play, swings


def finished_on(*totals):
    """A whole game in which each seat's only pins fall to its first ball."""
    first_frames = [count for total in totals for count in (total, 0)]
    return after(*first_frames, *[0] * 18 * len(totals), seats=len(totals))


@pytest.mark.parametrize("seats", [0, -1])
def test_a_game_needs_a_player(seats):
    with pytest.raises(ValueError, match="at least one player"):
        new_game(TEN_PIN, seats)


def test_a_seat_bowls_its_whole_frame_and_the_frame_turns_after_the_last_seat():
    assert after(seats=2).turn == Turn(0, 1, 1, TEN_PIN.pins, fresh_rack=True)
    assert after(leaving(7), seats=2).turn == Turn(0, 1, 2, PinSet.of(7), fresh_rack=False)
    assert after(9, 0, seats=2).turn == Turn(1, 1, 1, TEN_PIN.pins, fresh_rack=True)
    assert after(9, 0, 10, seats=2).turn == Turn(0, 2, 1, TEN_PIN.pins, fresh_rack=True)


def test_the_rack_is_set_afresh_in_the_tenth_only_when_it_is_cleared():
    assert after(*[10] * 20, seats=2).turn == Turn(0, 10, 3, TEN_PIN.pins, fresh_rack=True)
    assert after(*[10] * 10, leaving(5)).turn == Turn(0, 10, 3, PinSet.of(5), fresh_rack=False)


def test_a_bare_count_hides_which_pins_stand_unless_it_is_nothing():
    assert after(7).turn.standing is None
    assert after(0).turn.standing == TEN_PIN.pins


def test_pins_may_follow_a_bare_count_if_so_many_stand():
    assert after(8, Ball.knocking(PinSet.of(7, 10))).cards[0].total == 10
    with pytest.raises(IllegalBall, match="2 is more than the 1 standing"):
        after(9, Ball.knocking(PinSet.of(7, 10)))


def test_a_pin_that_is_down_cannot_fall():
    with pytest.raises(IllegalBall, match="frame 2, ball 2: the 5 was not standing"):
        after(10, leaving(7, 10), Ball.knocking(PinSet.of(5, 7)))


@pytest.mark.parametrize(
    "ball", [Ball.knocking(PinSet.of(11)), *map(Ball.counting, [11, -1, 2.5, True, "7"])]
)
def test_an_impossible_first_ball_is_refused(ball):
    with pytest.raises(IllegalBall, match="frame 1, ball 1"):
        after(ball)


def test_a_finished_game_has_no_roll_and_no_turn():
    game = after(*[10] * 12)
    assert not hasattr(game, "roll")
    assert not hasattr(game, "turn")


@pytest.mark.parametrize(
    ("totals", "places"),
    [((3,), (1,)), ((3, 9), (2, 1)), ((5, 5), (1, 1)), ((7, 2, 7), (1, 3, 1)), ((9, 4, 4, 1), (1, 2, 2, 4))],
)
def test_the_highest_total_wins_and_level_seats_share_a_place(totals, places):
    assert finished_on(*totals).places == places


def test_a_seat_that_forfeits_is_last_even_if_it_led():
    assert after(10, 3, 4, 5, seats=3).forfeit(0).places == (3, 1, 2)


def test_a_forfeit_never_shares_its_place():
    assert after(seats=3).forfeit(1).places == (1, 3, 1)


@pytest.mark.parametrize("seat", [-1, 2])
def test_only_a_seat_in_the_game_can_forfeit(seat):
    with pytest.raises(ValueError, match="no seat"):
        after(seats=2).forfeit(seat)


def ten_pin_score(counts):
    total = 0
    for _ in range(10):
        total += sum(counts[:3]) if sum(counts[:2]) >= 10 else sum(counts[:2])
        counts = counts[1:] if counts[:1] == [10] else counts[2:]
    return total


@settings(derandomize=True, max_examples=50)
@given(swings(3 * 21))
def test_every_game_ends_within_21_balls_a_seat_each_on_its_own_card(swings):
    game, counts = play(swings, seats=3)
    assert isinstance(game, FinishedGame)
    assert all(card.is_complete for card in game.cards)
    assert [card.total for card in game.cards] == [ten_pin_score(own) for own in counts]


def test_a_game_between_players_has_a_seat_for_each():
    assert game_between(TEN_PIN, "Ann") == new_game(TEN_PIN, seats=1)
    assert game_between(TEN_PIN, "Ann", "Bo", "Cy") == new_game(TEN_PIN, seats=3)


def test_the_ball_at_a_rack_starts_again_with_each_fresh_rack_of_the_tenth():
    assert [after(*[0] * 18, *tenth).ball_at_rack for tenth in ([], [4], [10], [10, 4])] == [1, 2, 1, 2]


@pytest.mark.parametrize("bowled", ["aa", "baa"])
def test_a_delivery_bowled_twice_running_is_barred(bowled):
    assert barred(bowled) == "a"


@pytest.mark.parametrize("bowled", ["", "a", "ab", "aba", "aab"])
def test_nothing_else_is_barred(bowled):
    assert barred(bowled) is None
