"""Bowls a pool of real games for a bowler on a pattern, from which many tournaments can be dealt."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.bots import bot_ball
from benchmarks.bowlers.by_hand import play_by_hand
from benchmarks.bowlers.game import play
from benchmarks.bowlers.plans import Script, following
from benchmarks.hand import HANDS, Trial
from games.bots import LEVELS
from games.disciplines import DISCIPLINES
from games.releases import starting_line
from games.rules import TEN_PIN, Card

STAYS_PUT, READS_THE_LANE = "never moves", "no error"
BY_HAND = tuple(hand.name for hand in HANDS)
BY_SLIDERS = (STAYS_PUT, READS_THE_LANE)
# The stops' fields were chosen on this seed's games, so only another seed can test them.
TUNING_SEED = 0


class PooledGame(NamedTuple):
    total: int
    # It stands in for a roll-off, which is also one ball on a fresh lane.
    first_ball: int


def bowl_pool(bowler: int | str, lane: str, games: int, seed: int) -> Sequence[PooledGame]:
    """Bowl ten-pin for a bot's level, or for a simulated player by name. No two pools share a lane."""
    purpose = f"tour {bowler}" if seed == TUNING_SEED else f"tour {bowler} seed {seed}"
    trial = Trial(DISCIPLINES[TEN_PIN.name], games, purpose, lane)
    return [PooledGame(card.total, card.boxes[0].points) for card in _cards(bowler, trial)]


def _cards(bowler: int | str, trial: Trial) -> Iterator[Card]:
    aims, pattern = trial.aims, trial.pattern
    for number, lane in enumerate(trial.lanes):
        seed = f"{trial.purpose} {pattern.name} {number}"
        if isinstance(bowler, int):
            yield play(partial(bot_ball, LEVELS[bowler], pattern, TEN_PIN, seed), lane, TEN_PIN)[0]
        elif bowler == READS_THE_LANE:
            yield play(aims.reading_by_sliders, lane, TEN_PIN)[0]
        elif bowler == STAYS_PUT:
            line = starting_line(trial.discipline.kit, pattern, by_hand=False)
            yield play(following(Script((line,)), pattern, TEN_PIN), lane, TEN_PIN)[0]
        else:
            hand = HANDS[BY_HAND.index(bowler)]
            staying = aims.staying_on(trial.safe_line, hand.gesture.spread)
            aim = aims.reading_by_hand if hand.reads_the_lane else staying
            yield play_by_hand(aim, hand.gesture, trial.discipline, lane, seed)[0]
