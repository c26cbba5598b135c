"""Which average a bowler is handicapped from, and why."""

from enum import StrEnum
from typing import NamedTuple

from leagues.scoring.averages import average
from leagues.scoring.raw import ABANDONED, BOWLED, RawSeries
from leagues.scoring.rules import Rules


class Source(StrEnum):
    ENTERING = "entering"
    LEAGUE = "league"
    FLOOR = "floor"
    OWN_WEEK = "own_week"


class Rating(NamedTuple):
    """The average that a week uses, with the pins and games that were known when it was set."""

    average: int
    handicap: int
    source: Source
    pins: int
    games: int


def rate(rules: Rules, entering: int | None, pins: int, games: int) -> Rating | None:
    """The rating at the start of a week, if there is anything to go by."""
    if entering is not None and games < max(1, rules.games_to_establish):
        used, source = entering, Source.ENTERING
    elif games:
        used, source = average(pins, games), Source.LEAGUE
        if entering is not None and rules.most_drop is not None and used < entering - rules.most_drop:
            used, source = entering - rules.most_drop, Source.FLOOR
    else:
        return None
    return Rating(used, rules.handicap_of(used), source, pins, games)


def rate_first_week(rules: Rules, series: RawSeries) -> Rating | None:
    """Abandoned games set it only when there are no others, so that quitting buys no handicap."""
    for kind in (BOWLED, ABANDONED):
        if scores := [game.score or 0 for game in series.games.values() if game.kind == kind]:
            used = average(sum(scores), len(scores))
            return Rating(used, rules.handicap_of(used), Source.OWN_WEEK, sum(scores), len(scores))
    return None
