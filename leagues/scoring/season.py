"""A season, figured from its raw games one week after another."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

from leagues.scoring.bowlers import BowlerFigures
from leagues.scoring.matches import Match, result_of
from leagues.scoring.raw import Entrant, RawPairing, RawWeek
from leagues.scoring.rules import Rules
from leagues.scoring.series import ScoredSeries, score_series
from leagues.scoring.sides import side_of
from leagues.scoring.standings import Standing, rank


class Figures:
    """Everything that is derived, as it stood after `through_week`."""

    def __init__(
        self,
        rules: Rules,
        points_so_far: Mapping[int, Fraction],
        entrants: Mapping[int, Entrant],
        weeks: Sequence[RawWeek],
        through_week: int,
    ) -> None:
        self.rules, self.through_week, self.points_so_far = rules, through_week, points_so_far
        self.weeks = {week.number: week for week in sorted(weeks, key=lambda week: week.number)}
        self.bowlers = {
            bowler: BowlerFigures(rules, entrant, entrant.pins_so_far, entrant.games_so_far)
            for bowler, entrant in entrants.items()
        }
        self.matches: dict[int, list[Match]] = {}
        self.standings_by_week: dict[int, list[Standing]] = {}
        self.part = 1
        self._in_season = {team: Standing(team, points) for team, points in points_so_far.items()}
        self._in_part = dict(self._in_season)
        self._teams_waiting: set[int | None] = set()
        for week in self.weeks.values():
            if week.number <= through_week:
                self._bowl(week)
        self.standings = rank(self._in_part.values())
        self.season_standings = rank(self._in_season.values())

    @property
    def part_winners(self) -> list[int]:
        """The leader of each part whose weeks are all closed."""
        parts = defaultdict(list)
        for week in self.weeks.values():
            if not week.is_playoff:
                parts[week.part].append(week)
        return [
            self.standings_by_week[weeks[-1].number][0].team
            for weeks in parts.values()
            if all(week.is_closed and self.standings_by_week.get(week.number) for week in weeks)
        ]

    def match_of(self, week_number: int, team: int) -> Match | None:
        matches = self.matches.get(week_number, [])
        return next((match for match in matches if team in (match.pairing.home, match.pairing.away)), None)

    def winner(self, week_number: int, home_team_id: int) -> int | None:
        return match.winner if (match := self.match_of(week_number, home_team_id)) else None

    def _bowl(self, week: RawWeek) -> None:
        lineups = defaultdict(list)
        for raw in week.series:
            if raw.bowler is None:
                lineups[raw.team].append(score_series(self.rules, week.number, raw, None))
            else:
                lineups[raw.team].append(self.bowlers[raw.bowler].bowl(week.number, raw))
        self.matches[week.number] = [self._match(week, pairing, lineups) for pairing in week.pairings]
        if not week.is_playoff:
            self._award(week)

    def _match(self, week: RawWeek, pairing: RawPairing, lineups: Mapping[int, list[ScoredSeries]]) -> Match:
        is_over = week.is_closed and not pairing.is_postponed
        teams = [team for team in (pairing.home, pairing.away) if team is not None]
        home, *away = [side_of(self.rules, team, lineups[team], is_over=is_over) for team in teams]
        results = [result_of(self.rules, home, away[0] if away else None)]
        results += [result_of(self.rules, side, home) for side in away]
        # Games that are still to come will move these teams' averages, and so their later handicaps.
        if not (is_over and all(all(result.side.games) for result in results)):
            self._teams_waiting.update(teams)
        return Match(week.number, pairing, results, not self._teams_waiting.isdisjoint(teams))

    def _award(self, week: RawWeek) -> None:
        if week.part != self.part:
            self.part, self._in_part = week.part, {team: Standing(team) for team in self._in_part}
        for match in self.matches[week.number]:
            for result in match.results:
                team = result.side.team
                for table in (self._in_part, self._in_season):
                    table[team] = table[team].after(result, is_provisional=match.is_provisional)
        self.standings_by_week[week.number] = rank(self._in_part.values())
