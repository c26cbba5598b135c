import pytest

from games.rules import NO_TAP, RULESETS, TEN_PIN, WORLD, Ball, IllegalBall, new_game, read_card


@pytest.mark.parametrize(
    ("ruleset", "ball", "total"),
    [(TEN_PIN, "X", 10), (TEN_PIN, "9", 9), (TEN_PIN, "-", 0), (WORLD, "X", 10), (NO_TAP, "9", 10)],
)
def test_a_roll_off_scores_its_one_ball_with_no_bonus(ruleset, ball, total):
    card = read_card(ball, ruleset.as_roll_off())
    assert (card.is_complete, card.running_totals) == (True, (total,))


def test_a_roll_off_has_no_second_ball():
    with pytest.raises(IllegalBall, match="the game is over"):
        read_card("7/", TEN_PIN.as_roll_off())


def test_the_same_count_is_another_tie():
    game = new_game(TEN_PIN.as_roll_off(), seats=2)
    assert game.roll(Ball.counting(8)).roll(Ball.counting(8)).places == (1, 1)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_a_whole_game_is_not_a_roll_off(ruleset):
    assert (ruleset.is_roll_off, ruleset.as_roll_off().is_roll_off) == (False, True)
