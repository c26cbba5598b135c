import pytest

from benchmarks import patterns
from benchmarks.hand import Trial
from benchmarks.patterns import COMPARED, HARDEST, lead, lines_on, reading_is_hard
from games.disciplines import DISCIPLINES
from games.releases.lines import TEN_PIN_LINES
from physics import PATTERNS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lane", COMPARED)
def test_a_patterns_own_line_strikes_on_it_more_than_any_others_does(lane):
    assert next(lines_on(PATTERNS[lane])).holds


def test_a_pattern_that_starts_on_the_line_of_house_misses_that_target(monkeypatch):
    monkeypatch.setitem(TEN_PIN_LINES, "heavy", TEN_PIN_LINES["house"])
    assert next(lines_on(PATTERNS["heavy"])).holds is False


@pytest.mark.parametrize(("lane", "is_hard"), [(HARDEST, True), ("house", False)])
def test_a_reader_with_no_error_is_held_under_the_limit_only_by_a_hard_lane(monkeypatch, lane, is_hard):
    monkeypatch.setattr(patterns, "OTHER_LINES", ())
    [reader] = reading_is_hard(Trial(DISCIPLINES["ten-pin"], games=12, lane=lane))
    assert reader.holds is is_hard


def test_a_lead_must_be_twenty_pins():
    assert [lead("", 240, behind).holds for behind in (220, 220.5)] == [True, False]
