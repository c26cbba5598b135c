from random import Random

import pytest

from benchmarks.bowlers.hands import Flicks, Habit, Presses
from benchmarks.hand import (
    HANDS,
    WRONG_BY_BOARDS,
    Trial,
    coaching,
    error_free_reader,
    leaning_on_purpose,
    scores,
)
from games.disciplines import DISCIPLINES
from games.releases import Release, lines
from games.releases.misses import UNTRAINED
from physics import STARTING_LINE

pytestmark = pytest.mark.slow

FIRST_TIME, PRACTISED = HANDS[:2]


def trial_of(games):
    return Trial(DISCIPLINES["ten-pin"], games)


def test_a_release_is_a_flick_less_the_median_of_the_nine_before_it():
    habit = Habit([(100, 0, 0)] * 3)
    for lean_deg in range(1, 10):
        habit.release_of((lean_deg, 0, 0))
    assert habit.release_of((12, 0.5, -3)) == Release(12 - 5, 0.5, -3)


@pytest.mark.parametrize("gesture", [Flicks(UNTRAINED.times(0)), Presses(0)])
def test_the_habit_removes_a_steady_bias(gesture):
    measured = gesture.measure(Random(0))
    assert measured[0] > 0
    assert Habit([measured] * 3).release_of(measured) == Release()


@pytest.mark.parametrize("hand", HANDS, ids=lambda hand: hand.name)
def test_each_hand_averages_within_two_errors_of_its_band(hand):
    average, *others = scores(hand, trial_of(16))
    mean, error = map(float, average.measured.split("±"))
    assert hand.band[0] - 2 * error <= mean <= hand.band[1] + 2 * error
    assert [row for row in others if row.holds is False] == []


def test_a_hand_that_is_too_good_for_its_band_misses_it():
    average, *_ = scores(FIRST_TIME._replace(gesture=PRACTISED.gesture), trial_of(4))
    assert average.holds is False


def test_the_sliders_starting_line_puts_a_newcomer_in_the_gutter_too_often(monkeypatch):
    monkeypatch.setitem(lines.TEN_PIN_LINES, "house", lines.StartingLines(STARTING_LINE, STARTING_LINE))
    *_, gutters = scores(FIRST_TIME, trial_of(8))
    assert gutters.holds is False


def test_a_wild_flick_would_need_no_skill_if_its_miss_stopped_growing(monkeypatch):
    monkeypatch.setattr("benchmarks.hand.WILD_LEANS_DEG", [30])
    assert [row.holds for row in leaning_on_purpose(trial_of(6))] == [True]
    monkeypatch.setattr("games.releases.mapping.BOARDS_A_WILD_DEG", 0)
    assert [row.holds for row in leaning_on_purpose(trial_of(6))] == [False]


def test_the_reader_with_no_error_beats_every_hands_band():
    average, *_ = error_free_reader(trial_of(3))
    assert float(average.measured.split()[0]) > max(hand.band[1] for hand in HANDS)


def test_obeying_the_coach_mends_a_wrong_line():
    _, obeying, _ = coaching(PRACTISED, trial_of(8), WRONG_BY_BOARDS)
    assert obeying.holds is True


def test_a_coach_that_never_advises_a_move_misses_its_target(monkeypatch):
    monkeypatch.setattr("benchmarks.bowlers.aims.advice_in_game", lambda ball, pattern: None)
    _, obeying, _ = coaching(PRACTISED, trial_of(2), WRONG_BY_BOARDS)
    assert obeying.holds is False
