"""Measures what simulated hands score on the house lane, and whether the coach helps them."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.bowlers.aims import Aims
from benchmarks.bowlers.by_hand import Aim, ThrownBall, play_by_hand
from benchmarks.bowlers.game import lanes_of, play
from benchmarks.bowlers.hands import Flicks, Gesture, Presses
from benchmarks.support.cli import Finding, positive_int, report
from games.disciplines import DISCIPLINES, Discipline
from games.releases import starting_line
from games.releases.misses import PRACTISED, UNTRAINED
from games.rules import TEN_PIN, Card
from physics import Delivery, Lane, Pattern

# An assumption, which benchmarks/README.md explains.
METER_SPREAD_MS = 50
MAX_GUTTER_RATE = 0.10
# How far from the safe line the stance of a wrong line is.
WRONG_BY_BOARDS = 4
WILD_LEANS_DEG = (12, 18, 30)


class SimulatedHand(NamedTuple):
    name: str
    gesture: Gesture
    band: tuple[int, int]  # of its ten-pin average
    reads_the_lane: bool = False
    is_newcomer: bool = False


HANDS = (
    SimulatedHand("first time", Flicks(UNTRAINED), (110, 140), is_newcomer=True),
    SimulatedHand("practised", Flicks(PRACTISED), (165, 195)),
    SimulatedHand("the best", Flicks(UNTRAINED.times(0.2)), (205, 235), reads_the_lane=True),
    SimulatedHand("the meter", Presses(METER_SPREAD_MS), (110, 140), is_newcomer=True),
)


@dataclass(frozen=True, slots=True)
class Trial:
    """The games that every player bowls: one on each of the same lanes, which `purpose` names."""

    discipline: Discipline
    games: int
    purpose: str = "hand"
    lane: str = "house"

    @property
    def pattern(self) -> Pattern:
        return self.discipline.kit.patterns[self.lane]

    @property
    def aims(self) -> Aims:
        return Aims(self.discipline, self.pattern)

    @property
    def safe_line(self) -> Delivery:
        return starting_line(self.discipline.kit, self.pattern, by_hand=True)

    @property
    def lanes(self) -> list[Lane]:
        return lanes_of(self.pattern, self.purpose, self.games)

    def bowl(self, aim: Aim, gesture: Gesture, wild_deg: float = 0) -> tuple[list[Card], list[ThrownBall]]:
        games = [
            play_by_hand(aim, gesture, self.discipline, lane, f"game {number}", wild_deg)
            for number, lane in enumerate(self.lanes)
        ]
        return [card for card, _ in games], [ball for _, balls in games for ball in balls]

    def totals(self, aim: Aim, gesture: Gesture, wild_deg: float = 0) -> list[int]:
        return [card.total for card in self.bowl(aim, gesture, wild_deg)[0]]


def scores(hand: SimulatedHand, trial: Trial) -> Iterator[Finding]:
    aims, spread = trial.aims, hand.gesture.spread
    aim = aims.reading_by_hand if hand.reads_the_lane else aims.staying_on(trial.safe_line, spread)
    cards, balls = trial.bowl(aim, hand.gesture)
    totals, (least, most) = [card.total for card in cards], hand.band
    if trial.discipline.ruleset == TEN_PIN:
        yield Finding(
            f"{hand.name}: average",
            f"{least} to {most}",
            mean_and_error(totals),
            least <= fmean(totals) <= most,
        )
    else:
        yield Finding(f"{hand.name}: average", "", mean_and_error(totals), None)
    singles = [ball.seen.is_made for ball in balls if len(ball.seen.rack.pins) == 1]
    rates = f"{_mark_rates(cards)}, {sum(singles) / max(1, len(singles)):.0%}"
    yield Finding("  strikes, spares, single pins", "", rates, None)
    if hand.is_newcomer:
        rate = fmean(_is_gutter_ball(ball) for ball in balls if ball.is_fresh_rack)
        yield Finding(
            "  first balls in the gutter",
            f"under {MAX_GUTTER_RATE:.0%}",
            f"{rate:.1%}",
            rate < MAX_GUTTER_RATE,
        )


def leaning_on_purpose(trial: Trial) -> Iterator[Finding]:
    """Check that a newcomer cannot leave their band by flicking wildly, and allowing for the miss."""
    newcomer = HANDS[0]
    aim = trial.aims.staying_on(trial.safe_line, newcomer.gesture.spread)
    for wild_deg in WILD_LEANS_DEG:
        totals, most = trial.totals(aim, newcomer.gesture, wild_deg), newcomer.band[1]
        name = f"{newcomer.name}, leaning {wild_deg}° on purpose"
        yield Finding(name, f"up to {most}", mean_and_error(totals), fmean(totals) <= most)


def error_free_reader(trial: Trial) -> Iterator[Finding]:
    """The baseline: the lines that the best hand means, bowled by sliders."""
    cards = [play(trial.aims.reading_by_sliders, lane, trial.discipline.ruleset)[0] for lane in trial.lanes]
    yield Finding("no error: average", "", mean_and_error([card.total for card in cards]), None)
    yield Finding("  strikes, spares", "", _mark_rates(cards), None)
    perfect = sum(card.tally.strikes == card.tally.first_balls for card in cards)
    yield Finding("  perfect games", "", f"{perfect} of {trial.games}", None)


def coaching(hand: SimulatedHand, trial: Trial, off_boards: float) -> Iterator[Finding]:
    """Compare obeying each coach with ignoring both. Lanes and gestures are the same, so games are paired."""
    aims, spread = trial.aims, hand.gesture.spread
    start = replace(trial.safe_line, stance=trial.safe_line.stance + off_boards)
    ignoring = trial.totals(aims.staying_on(start, spread), hand.gesture)

    def gains(*, by_hand: bool) -> list[int]:
        obeying = trial.totals(aims.obeying_the_coach(start, spread, by_hand=by_hand), hand.gesture)
        return [one - other for one, other in zip(obeying, ignoring, strict=True)]

    yield Finding(
        f"{hand.name}, from stance {start.stance:g}: ignores the coach", "", mean_and_error(ignoring), None
    )
    gained = gains(by_hand=True)
    # It must mend a wrong line, and do a good one no harm.
    errors = 2 if off_boards else -2
    is_enough = fmean(gained) > errors * _error(gained)
    yield Finding("  gain by obeying it", f"over {errors:+} errors", mean_and_error(gained), is_enough)
    yield Finding("  gain by the sliders' advice", "", mean_and_error(gains(by_hand=False)), None)


def _is_gutter_ball(ball: ThrownBall) -> bool:
    """Whether it ended in the gutter with no pin down, as the page would call it."""
    seen = ball.seen
    return seen.recording["gutter_ms"] is not None and len(seen.standing) == len(seen.rack.pins)


def _mark_rates(cards: list[Card]) -> str:
    first_balls, strikes, spare_tries, spares = map(sum, zip(*(card.tally for card in cards), strict=True))
    return f"{strikes / first_balls:.0%}, {spares / max(1, spare_tries):.0%}"


def _error(pins: list[int]) -> float:
    return stdev(pins) / sqrt(len(pins)) if len(pins) > 1 else 0


def mean_and_error(pins: list[int]) -> str:
    return f"{fmean(pins):.1f} ± {_error(pins):.1f}"


def main() -> int:
    parser = ArgumentParser(prog="bin/bench hand", description=__doc__)
    parser.add_argument("--ruleset", choices=DISCIPLINES, default=TEN_PIN.name)
    parser.add_argument("--only", choices=["scores", "coach"])
    parser.add_argument("--games", type=positive_int, default=200)
    options = parser.parse_args()
    trial = Trial(DISCIPLINES[options.ruleset], options.games)
    findings: list[Finding] = []
    if options.only != "coach":
        for hand in HANDS:
            findings.extend(scores(hand, trial))
        findings.extend(error_free_reader(trial))
        if trial.discipline.ruleset == TEN_PIN:
            findings.extend(leaning_on_purpose(trial))
    if options.only != "scores":
        # The coach's thresholds were chosen on the first trial's lanes, so it is judged on others.
        unseen = replace(trial, purpose="coached hand")
        for hand, off_boards in product(HANDS[:3], (0, WRONG_BY_BOARDS)):
            findings.extend(coaching(hand, unseen, off_boards))
    return report(f"{options.games} games of {options.ruleset} each, on house", findings)


if __name__ == "__main__":
    sys.exit(main())
