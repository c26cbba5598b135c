"""What holds for any game under any ruleset, beside a scorer that shares nothing with the library."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import RULESETS, Ball, FinishedGame, read_card, write_card
from tests.games.rules.games import play, swings

pytestmark = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
quickly = settings(max_examples=25)
MAX_BALLS = 30


def counts_by_the_book(name, swings):
    """Each ball's count, frame by frame."""
    worths = [5, 3, 3, 2, 2] if name == "five-pin" else [1] * 10
    balls_a_frame = 3 if name in ("candlepin", "duckpin", "five-pin") else 2
    swings, frames = list(swings), []
    while swings and len(frames) < 10:
        has_fill_balls = len(frames) == 9 and name != "world"
        counts, standing, fresh, balls = [], set(range(len(worths))), True, balls_a_frame
        while swings and standing and len(counts) < balls:
            swing = swings.pop(0) or 0
            fell = {pin for pin in standing if swing >> pin & 1}
            if name == "no-tap" and fresh and len(fell) == 9:
                fell = standing
            counts.append(sum(worths[pin] for pin in fell))
            standing, fresh = standing - fell, False
            if has_fill_balls and not standing:
                standing, fresh, balls = set(range(len(worths))), True, 3
        frames.append(counts)
    return frames


def score_by_the_book(name, swings):
    frames, rack = counts_by_the_book(name, swings), 15 if name == "five-pin" else 10
    total = 0
    for number, counts in enumerate(frames):
        onwards = [count for frame in frames[number:] for count in frame]
        if counts[0] != rack and sum(counts[:2]) != rack:
            total += sum(counts)
        elif name == "world":
            total += 30 if counts[0] == rack else 10 + counts[0]
        else:
            total += sum(onwards[:3])
    return total


def card_after(ruleset, swings):
    return play(swings, ruleset=ruleset)[0].cards[0]


@quickly
@given(swings=swings(2 * MAX_BALLS))
def test_a_game_ends_within_thirty_balls_a_seat(ruleset, swings):
    game, _ = play(swings, seats=2, ruleset=ruleset)
    assert isinstance(game, FinishedGame)
    assert all(card.is_complete for card in game.cards)


@quickly
@given(swings=swings(MAX_BALLS))
def test_a_card_adds_up_after_every_ball(ruleset, swings):
    for bowled in range(MAX_BALLS + 1):
        assert card_after(ruleset, swings[:bowled]).total == score_by_the_book(ruleset.name, swings[:bowled])


@quickly
@given(swings=swings(MAX_BALLS), bowled=st.integers(0, MAX_BALLS))
def test_a_game_stays_within_its_best_possible_which_strikes_reach(ruleset, swings, bowled):
    best = card_after(ruleset, swings[:bowled]).best_possible
    assert card_after(ruleset, swings).total <= best <= ruleset.perfect_score
    assert best == score_by_the_book(ruleset.name, swings[:bowled] + [1023] * MAX_BALLS)


@quickly
@given(swings=swings(MAX_BALLS), bowled=st.integers(0, MAX_BALLS))
def test_a_running_total_once_written_never_changes(ruleset, swings, bowled):
    earlier, final = card_after(ruleset, swings[:bowled]), card_after(ruleset, swings)
    written = tuple(total for total in earlier.running_totals if total is not None)
    assert final.running_totals[: len(written)] == written
    assert final.running_totals[-1] == final.total


@quickly
@given(swings=swings(MAX_BALLS), bowled=st.integers(0, MAX_BALLS))
def test_a_card_survives_the_notation(ruleset, swings, bowled):
    for card in (card_after(ruleset, swings[:bowled]), card_after(ruleset, swings)):
        assert read_card(write_card(card), ruleset).as_json() == card.as_json()


def test_a_foul_and_then_every_pin_is_a_spare(ruleset):
    game = play([None], ruleset=ruleset)[0].roll(Ball.knocking(ruleset.pins))
    assert [box.mark for box in game.cards[0].boxes] == ["F", "/"]
