"""A player's scores beside everybody else's in the same game, way and lane, as two bar charts on one axis."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from games.core.rulesets import GameNamesMixin
from games.ratings.fair_play.samples import Conditions, SampledCard
from games.ratings.tallies import MIN_GAMES_FOR_AN_AVERAGE

MAX_CHARTS = 6
# Under these, the page says that there are too few games to judge by.
MIN_OWN_GAMES = 10
MIN_OTHER_PLAYERS = 5

# The axis has one unit for each pin, from 0 to 300.
PINS_A_BAR = 10
TALLEST_BAR = 50
TICKS = range(0, 301, 50)


class Bar(NamedTuple):
    lowest_score: int
    games: int
    height: int


@dataclass(frozen=True)
class Scores:
    """Some totals, which may be none."""

    totals: list[int]

    @property
    def average(self) -> float | None:
        return fmean(self.totals) if self.totals else None

    @property
    def bars(self) -> list[Bar]:
        games = Counter(total - total % PINS_A_BAR for total in self.totals)
        most = max(games.values(), default=0)
        return [Bar(low, count, max(1, TALLEST_BAR * count // most)) for low, count in sorted(games.items())]


@dataclass(frozen=True)
class ScoreComparison(GameNamesMixin):
    ruleset: str
    by_hand: bool
    lane: str
    own: Scores
    others: Scores
    # Of each other player who has bowled enough games for one.
    other_averages: list[float]

    @property
    def averages_beaten(self) -> int:
        return sum(average < fmean(self.own.totals) for average in self.other_averages)

    @property
    def has_too_few_games(self) -> bool:
        return len(self.own.totals) < MIN_OWN_GAMES

    @property
    def has_too_few_others(self) -> bool:
        return len(self.other_averages) < MIN_OTHER_PLAYERS


def compare_scores(own: list[SampledCard], others: list[SampledCard]) -> list[ScoreComparison]:
    """Compare under each of the conditions in which the player has bowled most, the commonest first."""
    commonest = Counter(card.conditions for card in own).most_common(MAX_CHARTS)
    return [_compare(conditions, own, others) for conditions, _games in commonest]


def _compare(conditions: Conditions, own: list[SampledCard], others: list[SampledCard]) -> ScoreComparison:
    by_player = defaultdict(list)
    for card in others:
        if card.conditions == conditions:
            by_player[card.player_id].append(card.total)
    return ScoreComparison(
        *conditions,
        own=Scores([card.total for card in own if card.conditions == conditions]),
        others=Scores([total for totals in by_player.values() for total in totals]),
        other_averages=[fmean(each) for each in by_player.values() if len(each) >= MIN_GAMES_FOR_AN_AVERAGE],
    )
