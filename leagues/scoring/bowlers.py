from dataclasses import dataclass, field
from typing import NamedTuple

from leagues.scoring.averages import WeekAverage, first_week_average, week_average
from leagues.scoring.raw import ABANDONED, ABSENTEE, BOWLED, IN_PLAY, VACANCY, Entrant, RawGame, RawSeries
from leagues.scoring.rules import ScoringRules, average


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
    rating: WeekAverage | None
    # None for a game that is still to come, or in play.
    games: list[ScoredGame | None]

    @property
    def pins(self) -> int:
        return sum(game.score for game in self.games if game)


def score_game(rules: ScoringRules, game: RawGame | None, rating: WeekAverage | None) -> ScoredGame | None:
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


def score_series(
    rules: ScoringRules, week: int, series: RawSeries, rating: WeekAverage | None
) -> ScoredSeries:
    numbers = range(1, rules.games_a_series + 1)
    games = [score_game(rules, series.games.get(number), rating) for number in numbers]
    return ScoredSeries(week, series, rating, games)


@dataclass(slots=True)
class BowlerFigures:
    rules: ScoringRules
    entrant: Entrant
    pins: int
    games: int
    series: list[ScoredSeries] = field(default_factory=list)

    @property
    def entering_average(self) -> int | None:
        own = self.entrant.entering_average
        return self.rules.stated_average if own is None else own

    @property
    def average(self) -> int | None:
        """In this league, whether or not it is yet the one that sets the handicap."""
        return average(self.pins, self.games) if self.games else None

    @property
    def rating(self) -> WeekAverage | None:
        """For next week."""
        return week_average(self.rules, self.entering_average, self.pins, self.games)

    @property
    def handicap(self) -> int | None:
        return rating.handicap if (rating := self.rating) else None

    @property
    def starting_average(self) -> int | None:
        """The bowler's own entering average, or else the first that they established here."""
        if self.entrant.entering_average is not None:
            return self.entrant.entering_average
        ratings = (series.rating for series in self.series if series.rating)
        return next((average(r.pins, r.games) for r in ratings if self._establishes(r.games)), None)

    @property
    def improvement(self) -> int | None:
        start = self.starting_average
        if start is None or not self._establishes(self.games):
            return None
        return average(self.pins, self.games) - start

    def _establishes(self, games: int) -> bool:
        return games >= max(1, self.rules.games_to_establish)

    def bowl(self, week: int, raw: RawSeries) -> ScoredSeries:
        series = score_series(self.rules, week, raw, self.rating or first_week_average(self.rules, raw))
        for game in series.games:
            if game and game.for_average is not None:
                self.pins += game.for_average
                self.games += 1
        self.series.append(series)
        return series
