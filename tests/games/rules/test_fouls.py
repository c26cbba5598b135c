import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    FIVE_PIN,
    RULESETS,
    Ball,
    GameInPlay,
    IllegalBall,
    PinSet,
    draw_card,
    new_game,
    read_card,
    write_card,
)
from tests.games.rules.games import after, totals

NINE_FRAMES_OF_TEN = "532 " * 9


def test_a_five_pin_foul_keeps_its_pins_and_takes_15_off_the_game():
    card = read_card("X 13(F)/ 532", FIVE_PIN)
    assert card.running_totals == (30, 50, 60)
    assert (card.penalty, card.total) == (15, 45)


def test_the_last_frame_shows_the_game_less_its_fouls():
    assert totals(NINE_FRAMES_OF_TEN + "X(F)X-(F)", FIVE_PIN)[-2:] == [90, 90 + 30 - 2 * 15]


def test_fouls_never_take_a_game_below_nothing():
    card = read_card("2(F)-(F)-" + " ---" * 9, FIVE_PIN)
    assert (card.penalty, card.total, card.running_totals[-1]) == (30, 0, 0)


def test_the_pins_of_a_fouled_ball_stay_down():
    game = after(Ball.knocking(PinSet.of(1, 2)).penalized(), ruleset=FIVE_PIN)
    assert game.turn.standing == PinSet.of(3, 4, 5)


def test_a_fouled_strike_is_still_a_strike():
    card = read_card("X(F)", FIVE_PIN)
    assert (card.tally.strikes, card.best_possible) == (1, 450 - 15)


@pytest.mark.parametrize(("text", "total"), [("F/ 5", 15 + 5 + 5), ("F53", 8), ("5F3", 8), ("X FFF", 15)])
def test_a_bare_f_is_a_ball_of_no_pins_with_no_penalty(text, total):
    assert read_card(text, FIVE_PIN).total == total


@pytest.mark.parametrize("text", ["X 13(F)/ 5", "x 13(f)/ 5", "X 13 (F)/ 5", "15,13(F),2,5", "X13(F)/5"])
def test_every_spelling_of_a_fouled_ball_reads_alike(text):
    assert write_card(read_card(text, FIVE_PIN)) == "X,13(F),/,5"


@pytest.mark.parametrize("name", sorted(RULESETS.keys() - {"five-pin"}))
def test_no_other_game_counts_a_fouled_balls_pins(name):
    with pytest.raises(IllegalBall, match=r"frame 2, ball 1: a foul counts no pins .* write F"):
        read_card("X 7(F)", RULESETS[name])


def test_a_bare_f_takes_no_penalty_mark():
    with pytest.raises(IllegalBall, match="fouled only once"):
        read_card("F(F)", FIVE_PIN)


def test_the_json_and_the_drawing_show_the_fouls():
    card = read_card("532 53(F)2", FIVE_PIN)
    assert card.as_json() == {
        "frames": [
            {"marks": ["5", "3", "2"], "splits": [], "total": 10},
            {"marks": ["5", "3", "2"], "splits": [], "fouls": [1], "total": 20},
        ],
        "total": 5,
        "penalty": 15,
    }
    assert all(words in draw_card(card) for words in ("5 3(F) 2", "fouls -15"))


@given(st.lists(st.tuples(st.integers(0, 31), st.booleans()), max_size=30))
def test_each_foul_costs_15_and_survives_the_notation(swings):
    clean = fouled = new_game(FIVE_PIN)
    fouls = 0
    for bits, is_foul in swings:
        if isinstance(clean, GameInPlay):
            ball = Ball.knocking(clean.turn.standing & PinSet(bits))
            clean, fouled = clean.roll(ball), fouled.roll(ball.penalized() if is_foul else ball)
            fouls += is_foul
    [card] = fouled.cards
    assert card.total == max(0, clean.cards[0].total - 15 * fouls)
    assert read_card(write_card(card), FIVE_PIN).as_json() == card.as_json()
