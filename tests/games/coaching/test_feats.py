import pytest

from games.coaching import feat_of
from games.rules import TEN_PIN, WORLD, Ball, new_game

X, SPLIT = Ball.counting(10), Ball.counting(8, split=True)


@pytest.mark.parametrize(
    ("ruleset", "balls", "feat"),
    [
        (TEN_PIN, [X], "strike"),
        (TEN_PIN, [X] * 3, "turkey"),
        (TEN_PIN, [X] * 4, "strike"),
        (TEN_PIN, [X] * 11, "strike"),
        (TEN_PIN, [X] * 12, "perfect"),
        (WORLD, [X] * 10, "perfect"),
        (TEN_PIN, [Ball.counting(0), X, *[X] * 11], "strike"),
        (TEN_PIN, [X, X, Ball.counting(0), X], None),
        (TEN_PIN, [SPLIT, Ball.counting(2)], "conversion"),
        (TEN_PIN, [SPLIT, Ball.counting(1)], None),
    ],
)
def test_the_latest_ball_earns_its_cheer(ruleset, balls, feat):
    game = new_game(ruleset, 1)
    for ball in balls:
        game = game.roll(ball)
    assert feat_of(game.cards[0]) == feat
