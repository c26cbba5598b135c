"""Which average a bowler is handicapped from, and why."""

from enum import StrEnum
from typing import NamedTuple

from leagues.scoring.raw import ABANDONED, BOWLED, RawSeries
from leagues.scoring.rules import ScoringRules, average


class AverageSource(StrEnum):
    ENTERING = "entering"
    LEAGUE = "league"
    FLOOR = "floor"
    OWN_WEEK = "own_week"


class WeekAverage(NamedTuple):
    """The average that a week uses, with the pins and games that were known when it was set."""

    average: int
    handicap: int
    source: AverageSource
    pins: int
    games: int


def week_average(rules: ScoringRules, entering: int | None, pins: int, games: int) -> WeekAverage | None:
    """The rating at the start of a week, if there is anything to go by."""
    if entering is not None and games < max(1, rules.games_to_establish):
        used, source = entering, AverageSource.ENTERING
    elif games:
        used, source = average(pins, games), AverageSource.LEAGUE
        if entering is not None and rules.most_drop is not None and used < entering - rules.most_drop:
            used, source = entering - rules.most_drop, AverageSource.FLOOR
    else:
        return None
    return WeekAverage(used, rules.handicap_of(used), source, pins, games)


def first_week_average(rules: ScoringRules, series: RawSeries) -> WeekAverage | None:
    """Abandoned games set it only when there are no others, so that quitting buys no handicap."""
    for kind in (BOWLED, ABANDONED):
        if scores := [game.score or 0 for game in series.games.values() if game.kind == kind]:
            used = average(sum(scores), len(scores))
            return WeekAverage(
                used, rules.handicap_of(used), AverageSource.OWN_WEEK, sum(scores), len(scores)
            )
    return None
