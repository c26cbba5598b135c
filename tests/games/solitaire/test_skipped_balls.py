"""A ball with no play ends by itself, and the player is given the cards as they lay for it."""

from hypothesis import given
from hypothesis import strategies as st

from games.solitaire.rules import start
from tests.games.solitaire.rules.racks import any_move, any_rules

# Pins 1 to 10 are 3 9 1 2 1 10 7 6 2 6. Under the piles' tops lie 8, 7 and 8, which take none of them.
NO_SECOND_BALL = "deal-28"
# Pins 1 to 10 are 6 10 7 3 7 3 6 5 4 8, and the tops are 8, 2 and 1.
NO_FIRST_BALL = "deal-1"


def tops(position):
    return [pile["top"] for pile in position["piles"]]


def test_a_second_ball_with_no_play_is_given_as_it_lay(ann):
    before = ann.deal_from(NO_SECOND_BALL).state
    game = ann.step("end-ball").json()
    [skipped] = game["skipped_balls"]
    assert (skipped["frame"], skipped["ball"], skipped["pins"], tops(skipped)) == (
        1,
        2,
        before["pins"],
        [8, 7, 8],
    )
    assert [card["frames"][0]["marks"] for card in (skipped["card"], game["card"])] == [["-"], ["-", "-"]]
    assert (game["frame"], before["skipped_balls"]) == (2, [])


def test_so_is_a_first_ball_that_has_no_play_at_the_deal(ann):
    game = ann.deal_from(NO_FIRST_BALL).state
    [skipped] = game["skipped_balls"]
    assert (skipped["ball"], tops(skipped), skipped["card"]["frames"]) == (1, [8, 2, 1], [])
    assert (game["ball"], tops(game)) == (2, [5, 1, 9])


@given(any_rules, st.integers(0, 5000), st.randoms(use_true_random=True))
def test_every_ball_on_the_card_was_either_played_or_given_as_skipped(rules, seed, luck):
    game = start(rules, f"deal-{seed}")
    played, skipped = set(), [*game.skipped]
    while not game.is_finished:
        played.add((game.frame, game.ball))
        game = game.after(any_move(game.seen, luck))
        skipped += game.skipped
    frames = enumerate(game.card.frames, 1)
    balls = [(number, ball) for number, frame in frames for ball in range(1, len(frame.boxes) + 1)]
    assert sorted([*played, *((ball.frame, ball.ball) for ball in skipped)]) == balls
    assert not any(ball.seen.has_a_play for ball in skipped)
