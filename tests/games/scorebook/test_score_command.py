import json

import pytest
from django.core.management import CommandError, call_command


def test_a_card_is_drawn_with_blanks_for_what_is_not_yet_known():
    assert call_command("score", "X s8/ 9- X").splitlines() == [
        "+-----+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+",
        "|   1 |   2 |   3 |   4 |   5 |   6 |   7 |   8 |   9 |  10 | Total |",
        "+-----+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+",
        "|   X | ⑧ / | 9 - |   X |     |     |     |     |     |     |       |",
        "|  20 |  39 |  48 |     |     |     |     |     |     |     |    58 |",
        "+-----+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+",
    ]


def test_json_has_the_frames_and_the_total():
    assert json.loads(call_command("score", "--json", "--ruleset", "ten-pin", "--", "-/ 3")) == {
        "frames": [
            {"marks": ["-", "/"], "splits": [], "total": 13},
            {"marks": ["3"], "splits": [], "total": None},
        ],
        "total": 16,
    }


def test_a_bad_card_is_refused_by_frame():
    with pytest.raises(CommandError, match="frame 2"):
        call_command("score", "43 ⑦4")


def test_an_unknown_ruleset_is_refused_with_the_known_ones():
    with pytest.raises(CommandError, match="ten-pin"):
        call_command("score", "X", "--ruleset", "skittles")


@pytest.mark.parametrize(
    ("ruleset", "card", "total"),
    [
        ("ten-pin", "X 7/ 9-", 48),
        ("candlepin", "6/ 521", 23),
        ("duckpin", "334 5--", 15),
        ("five-pin", "X,13,0,2", 43),
        ("no-tap", "9 72", 28),
        ("world", "X 7/", 47),
    ],
)
def test_each_ruleset_is_scored(ruleset, card, total):
    assert call_command("score", card, "--ruleset", ruleset).splitlines()[-2].endswith(f" {total} |")
