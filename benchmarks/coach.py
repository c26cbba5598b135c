"""Measures how much a bowler gains by doing just what the coach's words say."""

import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import combinations, product
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.bowlers.game import lanes_of
from benchmarks.support.cli import Finding, positive_int, report
from games.coaching import SeenBall, advice_in_game, advice_in_practice, remark
from games.disciplines import DISCIPLINES
from games.releases import starting_line
from games.rules import GameInPlay, new_game
from games.tables.game_state import GameState
from physics import (
    CONTROLS,
    FULL_RACK,
    KITS,
    PATTERNS,
    Delivery,
    Hand,
    Kit,
    Lane,
    Pattern,
    Rack,
    simulate,
    simulate_many,
)

MAX_BALLS = 5
EVERY_LEAVE = [pins for count in range(1, 11) for pins in combinations(range(1, 11), count)]
_EVERY_STRAIGHT_BALL = np.array(list(product(*(each.settings.values() for each in CONTROLS[:3]), [0])))


def as_told(words: str, bowled: Delivery, hand: Hand = Hand.RIGHT) -> Delivery:
    """Read the coach's words, and return the delivery of a bowler who follows them."""
    controls: dict[str, float] = asdict(bowled)
    for name, boards, side in re.findall(r"move your (stance|target) (\S+) boards? (left|right)", words):
        controls[name] += hand.side * (float(boards) if side == "left" else -float(boards))
    for name, value in re.findall(r"set your (speed|hook) to (\d+(?:\.\d)?)", words):
        controls[name] = float(value)
    if "take the hook off" in words:
        controls["hook"] = 0
    return Delivery(**controls)


def seen(kit: Kit, line: Delivery, rack: Rack, lane: Lane) -> SeenBall:
    outcome = simulate(line, rack, lane)
    return SeenBall(kit, line, rack, outcome.standing, outcome.recording, hand=lane.hand)


def balls_to_make(kit: Kit, rack: Rack, lane: Lane) -> int | None:
    """Count the practice balls that a leave takes, from the starting line. None means more than five."""
    line = starting_line(kit, kit.patterns[lane.name], by_hand=False)
    for count in range(1, MAX_BALLS + 1):
        ball = seen(kit, line, rack, lane)
        if not ball.standing:
            return count
        line = as_told(remark(ball, advice_in_practice(ball, lane)), line)
    return None


def a_straight_ball_makes(rack: Rack, lane: Lane) -> bool:
    return not simulate_many(_EVERY_STRAIGHT_BALL, rack, lane, threads=1).all()


def in_practice(kit: Kit, pattern: Pattern) -> Finding:
    tries, slowest_s = {}, 0.0
    for pins in EVERY_LEAVE:
        start_s = process_time()
        tries[pins] = balls_to_make(kit, Rack.of(*pins), pattern.typical)
        slowest_s = max(slowest_s, process_time() - start_s)
    made = [count for count in tries.values() if count]
    unmade = [Rack.of(*pins) for pins, count in tries.items() if not count]
    lost = sum(a_straight_ball_makes(rack, pattern.typical) for rack in unmade)
    return Finding(
        f"{kit.name}, {pattern.name}: leaves in practice",
        f"all that a straight ball makes, in {MAX_BALLS} balls",
        f"{len(made)} made in {max(made)} balls at most, {lost} missed; slowest {slowest_s * 1000:.0f} ms",
        lost == 0,
    )


class CoachedGame(NamedTuple):
    first_ball_pins: float
    spares_missed: list[tuple[SeenBall, Lane]]


def bowl_game(kit: Kit, pattern: Pattern, lane: Lane, *, follows: bool) -> CoachedGame:
    """Bowl a game from the starting line. Every leave gets a plain ball down the middle."""
    play = GameState.on_lanes(new_game(DISCIPLINES[kit.name].ruleset), FULL_RACK, lane)
    first_line, counts, missed = starting_line(kit, pattern, by_hand=False), [], []
    while isinstance(play.game, GameInPlay):
        is_first = play.game.turn.fresh_rack
        line = first_line if is_first else Delivery(20, 20, 8.0, 0)
        if line == play.barred(0):
            line = replace(line, speed=line.speed + CONTROLS[2].notch)
        outcome = play.simulate(line)
        ball = SeenBall(kit, line, play.rack, outcome.standing, outcome.recording)
        if is_first:
            counts.append(len(FULL_RACK.pins) - len(ball.standing))
            if follows and (advice := advice_in_game(ball, pattern)):
                first_line = as_told(remark(ball, advice), line)
        elif ball.standing:
            missed.append((ball, outcome.lane))
        play = play.after(line, outcome.rack)
    return CoachedGame(fmean(counts), missed)


def in_games(kit: Kit, pattern: Pattern, games: int) -> Iterator[Finding]:
    """Compare following the coach with ignoring it. Both bowl the same lanes, so the games are paired."""
    lanes = lanes_of(pattern, "coach", games)
    still, moving = (
        [bowl_game(kit, pattern, lane, follows=each) for lane in lanes] for each in (False, True)
    )
    gains = [one.first_ball_pins - other.first_ball_pins for one, other in zip(moving, still, strict=True)]
    error = stdev(gains) / sqrt(games) if games > 1 else 0
    before = fmean(game.first_ball_pins for game in still)
    yield Finding(
        f"{kit.name}, {pattern.name}: first ball",
        f"standing still's {before:.2f}, less two errors",
        f"{before + fmean(gains):.2f}, with an error of {error:.2f}",
        fmean(gains) >= -2 * error,
    )
    missed, start_s = [miss for game in still for miss in game.spares_missed], process_time()
    if makes := spares_as_told(pattern, missed):
        each_ms = (process_time() - start_s) / len(missed) * 1000
        measured = f"a line for {len(makes) / len(missed):.0%}, and {fmean(makes):.0%} of those make it"
        yield Finding(f"{kit.name}, {pattern.name}: missed leaves", "", f"{measured}; {each_ms:.1f} ms", None)


def spares_as_told(pattern: Pattern, missed: Sequence[tuple[SeenBall, Lane]]) -> list[bool]:
    """List whether each line that the coach offered for a missed leave makes it on that seat's lane."""
    makes = []
    for ball, lane in missed:
        advice = advice_in_game(ball, pattern)
        if advice and advice.clears:
            makes.append(not simulate(as_told(remark(ball, advice), ball.delivery), ball.rack, lane).standing)
    return makes


def main() -> int:
    parser = ArgumentParser(prog="bin/bench coach", description=__doc__)
    parser.add_argument("--kit", choices=KITS, action="append", help="all of them, if not given")
    parser.add_argument("--lane", choices=PATTERNS, action="append", help="all of them, if not given")
    parser.add_argument("--only", choices=["practice", "games"])
    parser.add_argument("--games", type=positive_int, default=200)
    options = parser.parse_args()
    findings: list[Finding] = []
    for kit in (KITS[name] for name in options.kit or KITS):
        for pattern in (kit.patterns[name] for name in options.lane or PATTERNS):
            if options.only != "games":
                findings.append(in_practice(kit, pattern))
            if options.only != "practice":
                findings.extend(in_games(kit, pattern, options.games))
    return report("Following the coach", findings)


if __name__ == "__main__":
    sys.exit(main())
