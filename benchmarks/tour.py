"""Measures each simulated player's chance of winning each stop of the tour."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from benchmarks.bowlers.pools import BY_HAND, BY_SLIDERS, TUNING_SEED, PooledGame, bowl_pool
from benchmarks.support.cli import Finding, positive_int, report
from leagues.tournaments.draws.finals import Format, Slot, make_draw
from leagues.tournaments.draws.matches import THE_GAME, Pinfall, Side, Verdict, decide
from leagues.tournaments.draws.qualifying import Block, rank
from leagues.tournaments.tour.stops import STOPS, Stop

NEWCOMER, BEST_HAND = "first time", "the best"
NEWCOMER_WINS_THE_FIRST = (0.27, 0.40)
MIN_BEST_HAND_WINS_THE_LAST = 0.15
MAX_OTHER_HAND_WINS_THE_LAST = 0.02
# The pools are cut into batches that share no game, so the batches' spread has the pools' own error in it.
BATCHES = 8
PLAYER = 0

# A bot's level, or a simulated player's name.
Bowler: TypeAlias = int | str
Pools: TypeAlias = Callable[[Bowler, str], Sequence[PooledGame]]


class Chance(NamedTuple):
    mean: float
    error: float

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f} ± {100 * self.error:.1f}%"


def wins_attempt(stop: Stop, games: Sequence[Iterator[PooledGame]]) -> bool:
    """Play a stop by the site's own draws, given each entry's games to come. The player's are first."""
    blocks = (
        Block(entry, tuple(next(own).total for _ in range(stop.games))) for entry, own in enumerate(games)
    )
    seeds = [block.entry for block in rank(blocks)[: stop.finalists]]

    def judge(_slot: Slot, *entries: int) -> Verdict:
        scores: dict[int, dict[int, Pinfall]] = {entry: {} for entry in entries}
        sides = [Side(entry, scores=scores[entry]) for entry in entries]
        while (verdict := decide(*sides)).winner is None:
            for entry in entries:
                game = next(games[entry])
                scores[entry][verdict.number] = Pinfall(
                    game.total if verdict.number == THE_GAME else game.first_ball
                )
        return verdict

    return PLAYER in seeds and make_draw(Format.STEPLADDER, seeds, judge).matches[-1].winner == PLAYER


def chance_at(stop: Stop, player: str, pools: Pools, attempts: int) -> Chance:
    field: list[Bowler] = [player, *stop.levels(by_hand=player in BY_HAND)]
    chance, rates = Random(f"{stop.number} {player}"), []
    for batch in range(BATCHES):
        shares = {bowler: pools(bowler, stop.lane)[batch::BATCHES] for bowler in field}
        wins = []
        for _ in range(max(1, attempts // BATCHES)):
            # Dealt like cards, so that a game comes up twice in an attempt only if its batch runs out.
            decks = {bowler: _dealt(share, chance) for bowler, share in shares.items()}
            wins.append(wins_attempt(stop, [decks[bowler] for bowler in field]))
        rates.append(fmean(wins))
    return Chance(fmean(rates), stdev(rates) / sqrt(BATCHES))


def _dealt(games: Sequence[PooledGame], chance: Random) -> Iterator[PooledGame]:
    while True:
        yield from chance.sample(games, len(games))


def findings(pools: Pools, attempts: int) -> Iterator[Finding]:
    before = {"by hand": inf, "by sliders": inf}
    for stop in STOPS.values():
        yield Finding(f"{stop.number}. {stop.title}, on {stop.lane}", "", "", None)
        for way, players in zip(before, (BY_HAND, BY_SLIDERS), strict=True):
            chances = {player: chance_at(stop, player, pools, attempts) for player in players}
            for player, chance in chances.items():
                average = fmean(game.total for game in pools(player, stop.lane))
                target, holds = _target(stop, player, chance.mean)
                yield Finding(f"  {player} ({average:.0f})", target, str(chance), holds)
            yield _is_harder(way, chances, before[way])
            before[way] = fmean(chance.mean for chance in chances.values())


def _target(stop: Stop, player: str, chance: float) -> tuple[str, bool | None]:
    if stop.number == min(STOPS) and player == NEWCOMER:
        least, most = NEWCOMER_WINS_THE_FIRST
        return f"{least:.0%} to {most:.0%}", least <= chance <= most
    if stop.number == max(STOPS) and player == BEST_HAND:
        return f"over {MIN_BEST_HAND_WINS_THE_LAST:.0%}", chance > MIN_BEST_HAND_WINS_THE_LAST
    if stop.number == max(STOPS) and player in BY_HAND:
        return f"under {MAX_OTHER_HAND_WINS_THE_LAST:.0%}", chance < MAX_OTHER_HAND_WINS_THE_LAST
    return "", None


def _is_harder(way: str, chances: Mapping[str, Chance], before: float) -> Finding:
    """Compare the players' mean chance, since any one of them is near 0 or 100% at most stops."""
    subject, mean = f"  mean {way}", fmean(chance.mean for chance in chances.values())
    if before == inf:
        return Finding(subject, "", f"{mean:.1%}", None)
    return Finding(subject, f"under {before:.1%}", f"{mean:.1%}", mean < before)


def main() -> int:
    parser = ArgumentParser(prog="bin/bench tour", description=__doc__)
    parser.add_argument(
        "--games", type=positive_int, default=200, help="in each bowler's pool on each pattern"
    )
    parser.add_argument("--attempts", type=positive_int, default=2000, help="by each player at each stop")
    seed_help = f"of the pools' lanes and releases; the fields were chosen on {TUNING_SEED}"
    parser.add_argument("--seed", type=int, default=TUNING_SEED + 1, help=seed_help)
    options = parser.parse_args()
    if options.games < 2 * BATCHES:
        parser.error(f"--games must be {2 * BATCHES} or more.")
    pools = cache(partial(bowl_pool, games=options.games, seed=options.seed))
    sample = f"{options.attempts} attempts and pools of {options.games} games"
    title = f"Chance of winning, from {sample}, with seed {options.seed}"
    return report(title, findings(pools, options.attempts))


if __name__ == "__main__":
    sys.exit(main())
