"""What a season has decided, as the prize list needs it: the order of the teams, and their points."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby

from django.utils.translation import gettext as _

from leagues.accounting.prizes import Order
from leagues.models import League
from leagues.scoring.raw import RawWeek
from leagues.scoring.rules import ScoringRules
from leagues.scoring.season import SeasonFigures


class SeasonResults:
    """A team that left before the season or a part ended has no place in it, and the others move up."""

    def __init__(self, figures: SeasonFigures, last_weeks: Mapping[int, int | None]) -> None:
        self.figures, self._last_weeks = figures, last_weeks
        self._regular_weeks = [week for week in figures.weeks.values() if not week.is_playoff]
        self._last_week = max((week.number for week in self._regular_weeks), default=1)
        self.teams_that_left = [team for team in figures.teams if not self._was_in(team, self._last_week)]
        self.final_order = self._final_order()
        won = {standing.team: max(standing.points, Fraction(0)) for standing in figures.season_standings}
        self.points = {team: won[team] for tied in self.final_order for team in tied}

    def order_of_part(self, part: int) -> Order:
        figures = self.figures
        if part < figures.first_part:
            # Only the winners are known from before the league moved here, and not which part each won.
            winners = [team for team, entrant in figures.teams.items() if entrant.won_earlier_part]
            return [winners] if winners and figures.first_part == 2 else []
        weeks = [week.number for week in self._regular_weeks if week.part == part]
        bowled = [number for number in weeks if number in figures.standings_by_week]
        table = figures.standings_by_week[bowled[-1]] if bowled else []
        return _order({each.team: (each.place,) for each in table if self._was_in(each.team, weeks[-1])})

    @property
    def points_won(self) -> Fraction:
        return sum(self.points.values(), Fraction(0))

    @property
    def points_to_come(self) -> Fraction:
        return sum(map(self._points_to_come_in, self._regular_weeks), Fraction(0))

    def undecided(self) -> Iterator[str]:
        """Say what must be settled before the prizes can be paid."""
        figures = self.figures
        if not figures.weeks:
            yield _("The league has no schedule yet.")
        if unclosed := [week.number for week in figures.weeks.values() if not week.is_closed]:
            wording = (
                _("%(count)d weeks are not closed, from week %(first)d.")
                if len(unclosed) > 1
                else _("Week %(first)d is not closed.")
            )
            yield wording % {"count": len(unclosed), "first": unclosed[0]}
        for week in figures.weeks.values():
            matches = figures.matches.get(week.number, [])
            if any(pairing.is_postponed for pairing in week.pairings):
                yield _("Week %d has a postponed match.") % week.number
            elif week.is_playoff and week.is_closed and any(match.winner is None for match in matches):
                yield _("A playoff match in week %d is waiting for a roll-off.") % week.number
        for part in figures.parts_waiting:
            if figures.is_split:
                yield _("Part %d is waiting for a roll-off.") % part
            else:
                yield _("First place is waiting for a roll-off.")
        for number in sorted({number for number, _team in figures.wrongly_advanced}):
            yield _("A team bowled in week %d after losing in the playoff. Correct that first.") % number

    def _was_in(self, team: int, week: int) -> bool:
        last = self._last_weeks[team]
        return last is None or last >= week

    def _final_order(self) -> Order:
        """Order the teams by how far they went in the playoff, and then by the season's standings."""
        reached: dict[int | None, int] = {}
        for week in (week for week in self.figures.weeks.values() if week.is_playoff):
            for match in self.figures.matches.get(week.number, []):
                reached |= {result.side.team: week.number for result in match.results}
                reached[match.winner] = week.number + 1
        staying = [each for each in self.figures.season_standings if each.team not in self.teams_that_left]
        return _order({each.team: (-reached.get(each.team, 0), each.place) for each in staying})

    def _points_to_come_in(self, week: RawWeek) -> Fraction:
        at_stake = points_in_a_match(self.figures.rules)
        if not week.pairings and not week.is_closed:
            teams = sum(self._was_in(team, week.number) for team in self.figures.teams)
            return at_stake * ((teams + 1) // 2)
        pending = [pairing for pairing in week.pairings if pairing.is_postponed or not week.is_closed]
        begun = [match for match in self.figures.matches.get(week.number, []) if match.pairing in pending]
        return at_stake * len(pending) - sum(result.points for match in begun for result in match.results)


def results_of(league: League, figures: SeasonFigures) -> SeasonResults:
    return SeasonResults(figures, dict(league.teams.values_list("id", "until_week")))


def points_in_a_match(rules: ScoringRules) -> Fraction:
    duels = rules.games_a_series * rules.points_a_duel + rules.points_a_duel_series
    return Fraction(
        rules.games_a_series * rules.points_a_game + rules.points_for_pins + rules.team_size * duels
    )


def _order(ranks: Mapping[int, tuple[int, ...]]) -> Order:
    """Sort teams by rank, lowest first. Tied teams stay in the order that they were given."""
    teams = sorted(ranks, key=ranks.__getitem__)
    return [list(tied) for _rank, tied in groupby(teams, key=ranks.__getitem__)]
