"""What each game of a series counts for the team, and for the bowler's average."""

from typing import NamedTuple

from leagues.scoring.ratings import Rating
from leagues.scoring.raw import ABANDONED, ABSENTEE, BOWLED, IN_PLAY, VACANCY, RawGame, RawSeries
from leagues.scoring.rules import Rules


class ScoredGame(NamedTuple):
    kind: str
    score: int
    average: int
    handicap: int
    for_average: int | None
    table: str | None

    @property
    def is_present(self) -> bool:
        return self.kind not in (ABSENTEE, VACANCY)


class ScoredSeries(NamedTuple):
    week: int
    raw: RawSeries
    rating: Rating | None
    # None for a game that is still to come, or in play.
    games: list[ScoredGame | None]

    @property
    def pins(self) -> int:
        return sum(game.score for game in self.games if game)


def score_game(rules: Rules, game: RawGame | None, rating: Rating | None) -> ScoredGame | None:
    if game is None or game.kind == IN_PLAY:
        return None
    kind, score = game.kind, game.score or 0
    if rating is None or kind == VACANCY:
        vacancy = rules.vacancy_score
        score = vacancy if kind in (ABSENTEE, VACANCY) else score
        return ScoredGame(kind, score, vacancy, rules.handicap_of(vacancy), None, game.table)
    for_average = None
    if kind == BOWLED:
        for_average = score
    elif kind == ABANDONED:
        for_average = max(score, rating.average)
    elif kind == ABSENTEE:
        score = max(0, rating.average - rules.absentee_penalty)
    return ScoredGame(kind, score, rating.average, rating.handicap, for_average, game.table)


def score_series(rules: Rules, week: int, series: RawSeries, rating: Rating | None) -> ScoredSeries:
    numbers = range(1, rules.games_a_series + 1)
    games = [score_game(rules, series.games.get(number), rating) for number in numbers]
    return ScoredSeries(week, series, rating, games)
