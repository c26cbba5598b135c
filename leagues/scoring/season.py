"""A whole season's figures, worked out from its raw games one week after another."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from leagues.scoring.bowlers import BowlerFigures, ScoredSeries, score_series
from leagues.scoring.lineups import Side
from leagues.scoring.matches import ScoredMatch, result_of
from leagues.scoring.raw import Entrant, RawPairing, RawWeek, TeamEntrant
from leagues.scoring.rules import ScoringRules
from leagues.scoring.standings import (
    TeamStanding,
    TieBreak,
    first_placed,
    level_with_leader,
    rank,
    with_first_place,
)


class SeasonFigures:
    """Every average, match and standing, as it stood after `through_week`."""

    def __init__(
        self,
        rules: ScoringRules,
        teams: Mapping[int, TeamEntrant],
        entrants: Mapping[int, Entrant],
        weeks: Sequence[RawWeek],
        through_week: int,
    ) -> None:
        self.rules, self.through_week, self.teams = rules, through_week, teams
        self.weeks = {week.number: week for week in sorted(weeks, key=lambda week: week.number)}
        self.bowlers = {bowler: BowlerFigures(rules, entrant) for bowler, entrant in entrants.items()}
        self.matches: dict[int, list[ScoredMatch]] = {}
        self.standings_by_week: dict[int, list[TeamStanding]] = {}
        # The last week of each part that is over.
        self.part_ends = self._part_ends()
        self.first_part = self.part = min((week.part for week in weeks), default=1)
        self._in_season = {team: TeamStanding.brought_in(team, entrant) for team, entrant in teams.items()}
        self._in_part = dict(self._in_season)
        self._teams_waiting: set[int | None] = set()
        self.standings = self._rank(self._in_part.values())
        for week in self.weeks.values():
            if week.number <= through_week:
                self._bowl(week)
        self.season_standings = self._rank(self._in_season.values()) if self.is_split else self.standings

    @property
    def is_split(self) -> bool:
        return any(week.part > 1 for week in self.weeks.values())

    @property
    def is_over(self) -> bool:
        """Whether every week has closed, playoff included, with no match left to make up."""
        return bool(self.weeks) and all(map(self._is_week_over, self.weeks.values()))

    @property
    def winners_by_part(self) -> dict[int, list[int]]:
        """The winner of each part that is over and needs no roll-off, or the teams named to share it."""
        winners, waiting = {}, self.parts_waiting
        for part, week in self.part_ends.items():
            first = first_placed(self.standings_by_week[week.number])
            if part not in waiting:
                winners[part] = first if week.rulings.roll_off_winners >= set(first) else first[:1]
        return winners

    @property
    def parts_waiting(self) -> dict[int, list[int]]:
        """The teams that are waiting for a roll-off, by the part that it will decide."""
        tables = {part: self.standings_by_week[week.number] for part, week in self.part_ends.items()}
        return {
            part: first_placed(table)
            for part, table in tables.items()
            if table and table[0].tie_break == TieBreak.WAITING
        }

    @property
    def part_winners(self) -> list[int]:
        """The parts' winners in the order that they enter the playoff: one a part, then any who shared one.

        Of teams that share a part, the better over the season goes first, unless it has a place already.
        """
        order = [standing.team for standing in self.season_standings]
        parts = [sorted(winners, key=order.index) for winners in self.winners_by_part.values()]
        outright = {winners[0] for winners in parts if len(winners) == 1}
        first: list[int] = []
        for winners in parts:
            first += sorted(winners, key=lambda team: team in outright or team in first)[:1]
        earlier = [team for team in order if self.teams[team].won_earlier_part]
        return list(dict.fromkeys([*earlier, *first, *(team for winners in parts for team in winners)]))

    @property
    def champions(self) -> list[int]:
        """The winner of the final, or else the teams in first place. It is empty until that is decided."""
        if not self.is_over:
            return []
        weeks = list(self.weeks.values())
        if not weeks[-1].is_playoff:
            return [] if self.parts_waiting else first_placed(self.season_standings)
        playoff = (match for week in weeks if week.is_playoff for match in self.matches[week.number])
        if any(match.is_tied and match.winner is None for match in playoff):
            return []
        finalists = [match.winner for match in self.matches[weeks[-1].number]]
        return [team for team in finalists if team is not None and not self.wrongly_advanced]

    @property
    def wrongly_advanced(self) -> set[tuple[int, int]]:
        """Each (week, team) in which a team has bowled a playoff round after losing the one before."""
        return {
            (number + 1, result.side.team)
            for number, matches in self.matches.items()
            if self.weeks[number].is_playoff
            for match in matches
            for result in match.results
            if match.winner not in (None, result.side.team) and self._has_bowled(number + 1, result.side.team)
        }

    def match_of(self, week_number: int, team: int) -> ScoredMatch | None:
        matches = self.matches.get(week_number, [])
        return next((match for match in matches if team in (match.pairing.home, match.pairing.away)), None)

    def winner(self, week_number: int, home_team_id: int) -> int | None:
        return match.winner if (match := self.match_of(week_number, home_team_id)) else None

    def _has_bowled(self, week_number: int, team: int) -> bool:
        match = self.match_of(week_number, team)
        return match is not None and any(
            each.side.team == team and each.side.lineup for each in match.results
        )

    def _is_week_over(self, week: RawWeek) -> bool:
        is_pending = any(pairing.is_postponed for pairing in week.pairings)
        return week.number <= self.through_week and week.is_closed and not is_pending

    def _part_ends(self) -> dict[int, RawWeek]:
        parts = defaultdict(list)
        for week in self.weeks.values():
            if not week.is_playoff:
                parts[week.part].append(week)
        return {part: weeks[-1] for part, weeks in parts.items() if all(map(self._is_week_over, weeks))}

    def _rank(self, standings: Iterable[TeamStanding]) -> list[TeamStanding]:
        return rank(standings, on_scratch=self.rules.ties_on_scratch)

    def _bowl(self, week: RawWeek) -> None:
        lineups, lines_of = defaultdict(list), defaultdict(list)
        for raw in week.series:
            if raw.bowler is None:
                lineups[raw.team].append(score_series(self.rules, week.number, raw, None))
            else:
                lines_of[raw.bowler].append(raw)
        for bowler, lines in lines_of.items():
            for series in self.bowlers[bowler].bowl(week.number, lines, week.rulings.handicaps.get(bowler)):
                lineups[series.raw.team].append(series)
        self.matches[week.number] = [self._match(week, pairing, lineups) for pairing in week.pairings]
        if not week.is_playoff:
            self._award(week)

    def _match(
        self, week: RawWeek, pairing: RawPairing, lineups: Mapping[int, list[ScoredSeries]]
    ) -> ScoredMatch:
        is_over, forfeits = week.is_closed and not pairing.is_postponed, week.rulings.forfeits
        teams = [team for team in (pairing.home, pairing.away) if team is not None]
        home, *away = [Side(self.rules, team, lineups[team], forfeits, is_over=is_over) for team in teams]
        results = [result_of(self.rules, home, away[0] if away else None)]
        results += [result_of(self.rules, side, home) for side in away]
        # Games that are still to come will move these teams' averages, and so their later handicaps.
        if not (is_over and all(all(result.side.games) for result in results)):
            self._teams_waiting.update(teams)
        return ScoredMatch(week, pairing, results, not self._teams_waiting.isdisjoint(teams))

    def _award(self, week: RawWeek) -> None:
        if week.part != self.part:
            self.part, self._in_part = week.part, {team: TeamStanding(team) for team in self._in_part}
        for table in (self._in_part, self._in_season):
            for match in self.matches[week.number]:
                for result in match.results:
                    team = result.side.team
                    table[team] = table[team].after(result, is_provisional=match.is_provisional)
            for team, points in week.rulings.adjustments:
                table[team] = table[team].adjusted(points)
        self.standings = self._rank(self._in_part.values())
        if self.part_ends.get(week.part) is week:
            self.standings = self._settle_first_place(self.standings, week)
        self.standings_by_week[week.number] = self.standings

    def _settle_first_place(self, ranked: list[TeamStanding], week: RawWeek) -> list[TeamStanding]:
        """At the end of a part, give a tie for first to the winner of its roll-off, or make it wait."""
        level, on_scratch = level_with_leader(ranked), self.rules.ties_on_scratch
        if named := week.rulings.roll_off_winners.intersection(level):
            return with_first_place(ranked, named, TieBreak.ROLL_OFF, on_scratch=on_scratch)
        dead_heat = [] if week.decides_dead_heat else first_placed(ranked)
        waiting = level if self.rules.ties_wait_for_roll_off else dead_heat
        if len(waiting) > 1:
            return with_first_place(ranked, waiting, TieBreak.WAITING, on_scratch=on_scratch)
        return ranked
