import pytest

from benchmarks.bots import BotScores, findings

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("mean", "choice_ms", "missed"), [(150, 49, 0), (170, 49, 0), (149, 49, 1), (171, 49, 1), (160, 50, 1)]
)
def test_a_level_must_be_within_ten_pins_and_choose_in_under_fifty_ms(mean, choice_ms, missed):
    rows = findings("League Bot", 160, BotScores(mean, 0.2, 0.6), choice_ms)
    assert [row.holds for row in rows].count(False) == missed
