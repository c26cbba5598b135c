from dataclasses import dataclass, field

from leagues.scoring.averages import average
from leagues.scoring.ratings import Rating, rate, rate_first_week
from leagues.scoring.raw import Entrant, RawSeries
from leagues.scoring.rules import Rules
from leagues.scoring.series import ScoredSeries, score_series


@dataclass(slots=True)
class BowlerFigures:
    rules: Rules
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
    def rating(self) -> Rating | None:
        """For next week."""
        return rate(self.rules, self.entering_average, self.pins, self.games)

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
        series = score_series(self.rules, week, raw, self.rating or rate_first_week(self.rules, raw))
        for game in series.games:
            if game and game.for_average is not None:
                self.pins += game.for_average
                self.games += 1
        self.series.append(series)
        return series
