import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import (
    FIVE_PIN,
    MAX_CARD_LENGTH,
    RULESETS,
    AmbiguousCard,
    CardError,
    CardTooLong,
    IllegalBall,
    MalformedCard,
    read_card,
    write_card,
)
from tests.games.rules.games import NINE_EMPTY_FRAMES, play, swings


def rewritten(text):
    return write_card(read_card(text))


@pytest.mark.parametrize(
    "text",
    [
        "X 7/ ⑧1 F- -9",
        "x 7/ s81 fg g9",
        "X,7/,S81,F0,09",
        "| X | 7/ | S81 | FG | G9 |",
        "X7/⑧1F--9",
        "X 73 ⑧1 F\N{EN DASH} \N{EM DASH}9",
        " X\t7/\N{NO-BREAK SPACE}⑧1, F\N{MINUS SIGN}\n-9\n",
        "X 7 / S8 1 F - - 9",
    ],
)
def test_every_spelling_reads_alike(text):
    assert rewritten(text) == "X 7/ ⑧1 F- -9"


@pytest.mark.parametrize("tenth", ["X7/", "X 7/", "X 7 /", "X||7/"])
def test_fill_balls_may_stand_apart(tenth):
    assert rewritten(NINE_EMPTY_FRAMES + tenth) == NINE_EMPTY_FRAMES + "X7/"


def test_a_lone_11_is_one_frame():
    assert read_card("11").running_totals == (2,)


@pytest.mark.parametrize(("text", "card"), [("10,7,3,9,0", "X 7/ 9-"), ("10, 10, 10", "X X X"), ("10,", "X")])
def test_a_comma_list_of_numbers_is_counts(text, card):
    assert rewritten(text) == card


@pytest.mark.parametrize(("text", "card"), [("45,36,27", "45 36 27"), ("10,45", "1- 45"), ("00,09", "-- -9")])
def test_a_comma_list_is_frames_when_only_that_is_legal(text, card):
    assert rewritten(text) == card


@pytest.mark.parametrize(
    ("text", "frame", "readings"),
    [("10", 1, ("X", "1-")), ("10 10 7", 1, ("X X 7", "1- 1- 7")), ("X,10", 2, ("X X", "X 1-"))],
)
def test_text_that_reads_two_ways_is_refused_with_both(text, frame, readings):
    with pytest.raises(AmbiguousCard) as refusal:
        read_card(text)
    assert refusal.value.frame == frame
    assert all(f'"{reading}"' in str(refusal.value) for reading in readings)


@pytest.mark.parametrize(
    ("text", "frame", "ball", "reason"),
    [
        ("43 ⑦4", 2, 2, "4 is more than the 3 standing"),
        ("5,6", 1, 2, "6 is more than the 5 standing"),
        ("10,10,12,7,3", 3, 1, "12 is more than the 10 standing"),
        ("45,36,78", 3, 2, "8 is more than the 3 standing"),
        ("-X", 1, 2, "can be a strike"),
        ("X /", 2, 1, "can be a spare"),
        (NINE_EMPTY_FRAMES + "5//", 10, 3, "can be a spare"),
        ("X- 7/", 2, 2, "missing"),
        ("45 7 81", 2, 2, "missing"),
        ("1⑦", 1, 2, "can leave a split"),
        ("⑨/", 1, 1, "cannot leave a split"),
        ("S0", 1, 1, "cannot leave a split"),
        (NINE_EMPTY_FRAMES + "451", 10, 3, "the game is over"),
        ("X" * 13, 10, 4, "the game is over"),
    ],
)
def test_an_impossible_card_is_refused_by_frame_and_ball(text, frame, ball, reason):
    with pytest.raises(IllegalBall, match=f"frame {frame}, ball {ball}: .*{reason}"):
        read_card(text)


@pytest.mark.parametrize(
    ("text", "frame", "ball"),
    [
        ("X 7?", 2, 2),
        ("X X spare", 3, 1),
        ("S", 1, 1),
        ("7.5", 1, 2),
        ("7,2,?", 2, 1),
        ("²", 1, 1),
        ("٣", 1, 1),
    ],
)
def test_text_outside_the_notation_is_malformed_not_illegal(text, frame, ball):
    with pytest.raises(MalformedCard, match=f"frame {frame}, ball {ball}: .* is not a ball"):
        read_card(text)


def test_text_past_the_limit_is_not_read():
    assert read_card("X".ljust(MAX_CARD_LENGTH)).total == 10
    with pytest.raises(CardTooLong, match="at most 500 characters"):
        read_card("X".ljust(MAX_CARD_LENGTH + 1))


@settings(derandomize=True)
@given(swings(21), st.integers(0, 21))
def test_every_card_survives_the_notation(swings, bowled):
    [card] = play(swings[:bowled])[0].cards
    assert read_card(write_card(card)).as_json() == card.as_json()
    assert read_card(write_card(card).replace(" ", "")).as_json() == card.as_json()


@settings(derandomize=True, max_examples=300)
@given(st.text("Xx/-0110579FGS⑧ ,|?", max_size=12) | st.text(max_size=5))
def test_any_text_is_scored_or_refused_by_frame(text):
    try:
        answer = f"Scored {read_card(text).total}"
    except CardError as error:
        answer = str(error)
    assert answer.startswith(("Scored", "In frame"))


@pytest.mark.parametrize("text", ["X 13/ 1032", "X13/1032", "X|13/|1032", "15,13,2,10,3,2"])
def test_five_pin_has_no_ball_of_one_so_a_frame_may_hold_counts_of_two_digits(text):
    assert list(read_card(text, FIVE_PIN).running_totals)[:3] == [30, 55, 70]


@pytest.mark.parametrize(
    ("game", "text", "ball"), [("ten-pin", "X 815", 3), ("duckpin", "811 --10", 4), ("no-tap", "8/ 9-", 2)]
)
def test_a_ball_too_many_in_the_last_of_parted_frames_begins_no_new_frame(game, text, ball):
    with pytest.raises(IllegalBall, match=f"frame 2, ball {ball}: the frame is over"):
        read_card(text, RULESETS[game])


@pytest.mark.parametrize(
    ("text", "card"), [("X815", "X 81 5"), ("X81 725", "X 81 72 5"), ("X X72", "X X 72")]
)
def test_frames_that_run_together_may_stop_at_any_ball(text, card):
    assert rewritten(text) == card
