"""Measures whether the oil patterns want different lines, what hands score on each, and the hardest one."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from benchmarks.bowlers.game import Bowled, lanes_of, play
from benchmarks.bowlers.plans import allowed
from benchmarks.bowlers.search import HOOKS, best_pair, best_script, promising_lines
from benchmarks.exploits import average_of
from benchmarks.hand import HANDS, Trial, mean_and_error, scores
from benchmarks.support.cli import Finding, positive_int, report
from games.bots.reading import moved_with_the_oil
from games.disciplines import DISCIPLINES
from games.releases.lines import TEN_PIN_LINES
from games.rules import TEN_PIN
from physics import CONTROLS, FULL_RACK, PATTERNS, Delivery, Pattern, Rack, arrivals, simulate_many

HARDEST = "badlands"
MAX_READER_AVERAGE = 255
MIN_LEAD_PINS = 20
PRACTICE_LANES = 32
# The two best of 70 lines that a reader tried on the hardest pattern, and a straight ball.
OTHER_LINES = (Delivery(6, 5, 9.4, 100), Delivery(19, 16, 9.4, 30), Delivery(7, 11, 9.4, 0))
# `sport` shares the line of `house`, and `classic` is `sport` without the wear.
COMPARED = [name for name, pattern in PATTERNS.items() if pattern.wears and name != "sport"]

_MISSES = np.array(list(product((-0.5, 0, 0.5), (-1, -0.5, 0, 0.5, 1), (-0.1, 0, 0.1), (0,))))
# A target nearer the edge than this leaves no room for a miss.
_SEARCHED = (np.arange(4, 38, 0.5), np.arange(4, 26, 0.5), (6.5, 7, 7.5, 8, 8.5, 9), (0, 30, 44, 58, 72, 86))


def strike_rates(lines: NDArray[np.float64], pattern: Pattern) -> NDArray[np.float64]:
    """Find how often each line strikes on the typical lane, over the 45 small misses of it."""
    rows = (lines[:, np.newaxis] + _MISSES).reshape(-1, len(CONTROLS))
    leaves = simulate_many(rows, FULL_RACK, pattern.typical, threads=1)
    return np.asarray((leaves == 0).reshape(len(lines), -1).mean(axis=1))


def lines_on(pattern: Pattern) -> Iterator[Finding]:
    """Bowl every pattern's starting line on this one. Its own must do best."""
    starts = np.array([TEN_PIN_LINES[name].by_sliders.row for name in COMPARED])
    rates = dict(zip(COMPARED, strike_rates(starts, pattern), strict=True))
    own = rates.pop(pattern.name)
    yield Finding(f"{pattern.name}: its own line", "the most", f"{own:.0%}", bool(own > max(rates.values())))
    yield Finding("  the others'", "", ", ".join(f"{name} {rate:.0%}" for name, rate in rates.items()), None)


def best_line_on(pattern: Pattern) -> Finding:
    lines = np.array(list(product(*_SEARCHED)))
    lines = lines[np.abs(arrivals(lines, pattern.typical, threads=1)[:, 0] - 17.3) < 0.5]
    rates = strike_rates(lines, pattern)
    best = " ".join(f"{value:g}" for value in lines[rates.argmax()])
    return Finding("  the best of a search", "", f"{rates.max():.0%}, by {best}", None)


def hands_on(trial: Trial) -> Iterator[Finding]:
    """The bands of the averages are for `house`, but no pattern may keep a newcomer in the gutter."""
    for hand in HANDS[:3]:
        average, _, *gutters = scores(hand, trial)
        yield Finding(f"{trial.lane}, {hand.name}", "", average.measured, None)
        yield from gutters
    yield Finding(f"{trial.lane}, no error", "", mean_and_error(reader_totals(trial)), None)


def reader_totals(trial: Trial, line: Delivery | None = None) -> list[int]:
    """Bowl as the reader of `bin/bench hand` does, or else read the lane from another first line."""

    def bowler(rack: Rack, ball_at_rack: int, balls: Sequence[Bowled]) -> Delivery:
        if line and rack == FULL_RACK:
            return allowed(moved_with_the_oil(line, trial.pattern, [ball.sighting for ball in balls]), balls)
        return trial.aims.reading_by_sliders(rack, ball_at_rack, balls)

    return [play(bowler, lane, TEN_PIN)[0].total for lane in trial.lanes]


def best_without_reading(trial: Trial, practice_lanes: int) -> float:
    """Average the best of the memorized plans of `bin/bench exploits`, bowled without error."""
    practice = lanes_of(trial.pattern, "practice", practice_lanes)
    styles = [promising_lines(style, practice, TEN_PIN) for style in HOOKS]
    plans = [find(lines, practice, TEN_PIN) for lines, find in product(styles, (best_pair, best_script))]
    return max(average_of(plan, trial.pattern, TEN_PIN, trial.games) for plan in plans)


def reading_is_hard(trial: Trial) -> Iterator[Finding]:
    for line in (None, *OTHER_LINES):
        totals = reader_totals(trial, line)
        name = f"  from {' '.join(f'{value:g}' for value in line.row)}" if line else f"{trial.lane}, no error"
        yield Finding(
            name, f"under {MAX_READER_AVERAGE}", mean_and_error(totals), fmean(totals) < MAX_READER_AVERAGE
        )


def lead(subject: str, ahead: float, behind: float) -> Finding:
    measured = f"{ahead:.1f} - {behind:.1f} = {ahead - behind:.1f}"
    return Finding(subject, f"{MIN_LEAD_PINS} or more", measured, ahead - behind >= MIN_LEAD_PINS)


def skill_pays(trial: Trial, practice_lanes: int) -> Iterator[Finding]:
    reader = fmean(reader_totals(trial))
    yield lead("  lead over the best who does not read", reader, best_without_reading(trial, practice_lanes))
    practised, best, aims = HANDS[1].gesture, HANDS[2].gesture, trial.aims
    yield lead(
        "  the best hand's lead over the practised",
        fmean(trial.totals(aims.reading_by_hand, best)),
        fmean(trial.totals(aims.staying_on(trial.safe_line, practised.spread), practised)),
    )


def main() -> int:
    parser = ArgumentParser(prog="bin/bench patterns", description=__doc__)
    parser.add_argument("--only", choices=["lines", "hands", "hardest"])
    parser.add_argument("--games", type=positive_int, default=200)
    options = parser.parse_args()

    def trial_on(lane: str) -> Trial:
        return Trial(DISCIPLINES[TEN_PIN.name], options.games, lane=lane)

    findings: list[Finding] = []
    if options.only in (None, "lines"):
        for name in COMPARED:
            findings += [*lines_on(PATTERNS[name]), best_line_on(PATTERNS[name])]
    if options.only in (None, "hands"):
        findings += [row for name in PATTERNS if PATTERNS[name].wears for row in hands_on(trial_on(name))]
    if options.only in (None, "hardest"):
        findings += [*reading_is_hard(trial_on(HARDEST)), *skill_pays(trial_on(HARDEST), PRACTICE_LANES)]
    return report(f"Strikes of a line, and averages of {options.games} games of ten-pin", findings)


if __name__ == "__main__":
    sys.exit(main())
