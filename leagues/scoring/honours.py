"""The season's high scores. Only games that were bowled to the end count."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from leagues.scoring.bowlers import BowlerFigures
from leagues.scoring.raw import BOWLED


class High(NamedTuple):
    score: int
    week: int


class Highs(NamedTuple):
    game: High | None
    series: High | None
    handicap_game: High | None
    handicap_series: High | None


def _best(scores: Iterable[tuple[int, int]]) -> High | None:
    """Of equal scores, the first."""
    best = max(scores, key=lambda score: score[0], default=None)
    return High(*best) if best else None


def highs_of(bowler: BowlerFigures) -> Highs:
    games, whole_series = [], []
    for series in bowler.series:
        scores = [game.score for game in series.games if game and game.kind == BOWLED]
        if scores and series.rating:
            games.append((max(scores), series.rating.handicap, series.week))
            if len(scores) == len(series.games):
                whole_series.append((sum(scores), series.rating.handicap * len(scores), series.week))
    return Highs(
        _best((pins, week) for pins, _, week in games),
        _best((pins, week) for pins, _, week in whole_series),
        _best((pins + handicap, week) for pins, handicap, week in games),
        _best((pins + handicap, week) for pins, handicap, week in whole_series),
    )


def leaders(scores: Mapping[int, int], places: int = 3) -> list[int]:
    """The bowlers in the top places, best first, with any who tie for the last of them."""
    best = sorted(scores.values(), reverse=True)[:places]
    return sorted((bowler for bowler in scores if scores[bowler] in best), key=lambda b: (-scores[b], b))
