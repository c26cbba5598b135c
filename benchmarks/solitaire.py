"""Measures the mean score of four ways of playing Bowling Solitaire, and how long a hint takes."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from itertools import chain, product
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time

from benchmarks.support.cli import Finding, positive_int, report
from games.solitaire.rules import RULES, Move, SolitairePosition, start
from games.solitaire.solver import best_of, hint

MIN_HINTED_MEAN = 150
MAX_HINT_MS = 200

PLAYERS: dict[str, Callable[[SolitairePosition, Random], tuple[Move, ...]]] = {
    "hint-following": lambda game, _: (hint(game.seen),),
    "all-seeing": lambda game, _: best_of(game.rack).moves,
    "greedy": lambda game, _: (max(game.seen.plays(), key=lambda play: len(play.pins)),),
    "random": lambda game, luck: (luck.choice(game.seen.plays()),),
}


def play(rules: str, player: str, seed: str) -> tuple[int, list[float]]:
    """Play a game, and return its score and the processor time of each choice in ms."""
    game, luck, choices_ms = start(RULES[rules], seed), Random(seed), []
    while not game.is_finished:
        began = process_time()
        moves = PLAYERS[player](game, luck)
        choices_ms.append(1000 * (process_time() - began))
        game = reduce(SolitairePosition.after, moves, game)
    return game.card.total, choices_ms


def measure(games: int, seat: tuple[str, str]) -> list[Finding]:
    rules, player = seat
    scores, choices_ms = zip(*(play(rules, player, f"bench-{n}") for n in range(games)), strict=True)
    mean, error = fmean(scores), stdev(scores) / sqrt(games) if games > 1 else 0
    found = Finding(f"{rules}, {player}", "", f"{mean:.1f} ± {error:.1f}", None)
    if player != "hint-following":
        return [found]
    if rules == "sackson":
        found = found._replace(target=f"at least {MIN_HINTED_MEAN}", holds=mean >= MIN_HINTED_MEAN)
    p95 = quantiles(chain.from_iterable(choices_ms), n=20)[-1]
    return [
        found,
        Finding("  a hint, p95", f"under {MAX_HINT_MS} ms", f"{p95:.1f} ms", p95 < MAX_HINT_MS),
    ]


def main() -> int:
    parser = ArgumentParser(prog="bin/bench solitaire", description=__doc__)
    parser.add_argument("--rules", choices=RULES, action="append", help="both, if not given")
    parser.add_argument("--games", type=positive_int, default=500)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        found = pool.map(partial(measure, options.games), product(options.rules or RULES, PLAYERS))
        return report(f"{options.games} games each, ± one standard error", chain.from_iterable(found))


if __name__ == "__main__":
    sys.exit(main())
