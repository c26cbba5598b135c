"""Measures each bot level's average on each lane, and how long it takes to choose a ball."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain, product
from statistics import fmean, quantiles
from time import process_time

from benchmarks.bowlers.game import Bowled, lanes_of, play
from benchmarks.support.cli import Finding, positive_int, report
from games.bots import LEVELS, Level, choose
from games.bots.lines import clear_line_caches
from games.disciplines import DISCIPLINES
from games.rules import TEN_PIN, Ruleset
from physics import PATTERNS, Delivery, Pattern, Rack

COLD_GAMES = 5
LEEWAY_PINS = 10
MAX_CHOICE_MS = 50


@dataclass(frozen=True, slots=True)
class BotScores:
    """What a bot scored over many games."""

    mean: float
    strike_rate: float
    spare_rate: float


def bot_ball(
    level: Level,
    pattern: Pattern,
    ruleset: Ruleset,
    game: str,
    rack: Rack,
    ball_at_rack: int,
    balls: Sequence[Bowled],
) -> Delivery:
    luck = f"{level.number}/{game}/{len(balls)}"
    return choose(
        level, rack, pattern, [ball.sighting for ball in balls], luck, ruleset, ball_at_rack=ball_at_rack
    )


def scores_of(
    level: Level, pattern: Pattern, ruleset: Ruleset, games: int, purpose: str = "bots"
) -> BotScores:
    cards = [
        play(partial(bot_ball, level, pattern, ruleset, f"{purpose} {game}"), lane, ruleset)[0]
        for game, lane in enumerate(lanes_of(pattern, purpose, games))
    ]
    tallies = [card.tally for card in cards]
    return BotScores(
        mean=fmean(card.total for card in cards),
        strike_rate=sum(each.strikes for each in tallies) / sum(each.first_balls for each in tallies),
        spare_rate=sum(each.spares for each in tallies) / max(1, sum(each.spare_tries for each in tallies)),
    )


def cold_choice_ms(level: Level, pattern: Pattern, ruleset: Ruleset) -> float:
    """Time choices with empty caches, and return the 95th percentile of processor time on all threads."""
    spans_ms = []

    def timed(game: int, rack: Rack, ball_at_rack: int, balls: Sequence[Bowled]) -> Delivery:
        clear_line_caches()
        start_s = process_time()
        delivery = bot_ball(level, pattern, ruleset, f"cold {game}", rack, ball_at_rack, balls)
        spans_ms.append(1000 * (process_time() - start_s))
        return delivery

    for game, lane in enumerate(lanes_of(pattern, "cold", COLD_GAMES)):
        play(partial(timed, game), lane, ruleset)
    return quantiles(spans_ms, n=20)[-1]


def findings(seat: str, average: int, scores: BotScores, choice_ms: float) -> list[Finding]:
    near = abs(scores.mean - average) <= LEEWAY_PINS
    quick = choice_ms < MAX_CHOICE_MS
    return [
        Finding(f"{seat}: mean", f"{average} ± {LEEWAY_PINS}", f"{scores.mean:.1f}", near),
        Finding("  strikes, spares", "", f"{scores.strike_rate:.0%}, {scores.spare_rate:.0%}", None),
        Finding("  cold choice, p95", f"under {MAX_CHOICE_MS} ms", f"{choice_ms:.1f} ms", quick),
    ]


def _measure(ruleset_name: str, games: int, seat: tuple[str, int]) -> list[Finding]:
    discipline = DISCIPLINES[ruleset_name]
    pattern, level, ruleset = discipline.kit.patterns[seat[0]], LEVELS[seat[1]], discipline.ruleset
    scores, choice_ms = scores_of(level, pattern, ruleset, games), cold_choice_ms(level, pattern, ruleset)
    return findings(f"{level.name} on {pattern.name}", level.average_at(ruleset), scores, choice_ms)


def main() -> int:
    parser = ArgumentParser(prog="bin/bench bots", description=__doc__)
    parser.add_argument("--lane", choices=PATTERNS, action="append", help="all of them, if not given")
    parser.add_argument("--ruleset", choices=DISCIPLINES, default=TEN_PIN.name)
    parser.add_argument("--games", type=positive_int, default=500)
    options = parser.parse_args()
    seats = product(options.lane or PATTERNS, LEVELS)
    with ProcessPoolExecutor() as pool:
        found = pool.map(partial(_measure, options.ruleset, options.games), seats)
        return report(f"{options.games} games of {options.ruleset} each", chain.from_iterable(found))


if __name__ == "__main__":
    sys.exit(main())
