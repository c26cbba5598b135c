"""Works out the recap sheets of a week: the paper on which each pair of lanes keeps its scores."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.core.figures import figures_of
from leagues.core.weeks import fill_lineup
from leagues.models import League, Pairing, RosterSpot, Week
from leagues.scoring.bowlers import first_week_average
from leagues.scoring.marks import Mark
from leagues.scoring.raw import RawSeries

SPARE_LINES = 2
MAX_SUBSTITUTES = 16


@dataclass(frozen=True)
class RecapLine:
    """A bowler or a vacancy, with any games that are entered already. A newcomer has no average."""

    position: int | None
    bowler_id: int | None
    name: str
    average: int | None
    handicap: int | None
    absent_score: int | None
    games: list[str]
    is_ruled: bool = False
    is_pre_bowled: bool = False


@dataclass(frozen=True)
class RecapSide:
    team_id: int
    number: int
    name: str
    lane: int
    lines: list[RecapLine]
    spare_lines: range
    reserves: list[RecapLine]
    # None if it depends on a newcomer's games, or changes with a substitute.
    handicap: int | None


@dataclass(frozen=True)
class RecapSheet:
    pairing: Pairing
    sides: list[RecapSide]


class WeekRecaps:
    """A week's `sheets`, with the averages and handicaps that the week uses."""

    def __init__(self, league: League, week: Week) -> None:
        if league.is_online:
            raise Invalid("online_league", _("This league bowls online, so it needs no recap sheets."))
        self.league, self.week = league, week
        self._figures = figures_of(league, week.number - 1)
        self._raw = self._figures.weeks[week.number]
        self._names = dict(league.bowlers.values_list("id", "name"))
        self._spots = list(RosterSpot.objects.filter(team__league=league).in_week(week.number))
        # A bye in a playoff is a night off.
        pairings = week.pairings.exclude(away=None) if week.is_playoff else week.pairings.all()
        self.sheets = [self._sheet(pairing) for pairing in pairings.select_related("home", "away")]

    @property
    def open_week(self) -> int | None:
        """The first earlier week whose scores may still move these averages."""
        earlier = (week for week in self._figures.weeks.values() if week.number < self.week.number)
        return next((week.number for week in earlier if not week.is_closed), None)

    @property
    def substitutes(self) -> list[RecapLine]:
        """The league's substitutes who have an average, or the busiest of them, in order of name."""
        spare = self.league.bowlers.filter(has_left=False).exclude(id__in=[s.bowler_id for s in self._spots])
        known = [own for own in spare.values_list("id", flat=True) if self._figures.bowlers[own].next_week]
        known.sort(key=lambda own: -self._figures.bowlers[own].games)
        return sorted(map(self._off_lineup, known[:MAX_SUBSTITUTES]), key=lambda line: line.name)

    def _sheet(self, pairing: Pairing) -> RecapSheet:
        sides = []
        for lane, team in enumerate(filter(None, (pairing.home, pairing.away)), pairing.first_lane):
            lineup, reserves = self._lineup(team.id)
            lines = [self._line(series) for series in lineup]
            changes = len(lines) - self.league.team_size
            handicaps = [line.handicap for line in lines]
            handicap = None if changes or None in handicaps else sum(filter(None, handicaps))
            spare = range(max(0, SPARE_LINES - changes))
            sides.append(RecapSide(team.id, team.number, team.name, lane, lines, spare, reserves, handicap))
        return RecapSheet(pairing, sides)

    def _lineup(self, team_id: int) -> tuple[list[RawSeries], list[RecapLine]]:
        """Return who is entered or expected in each position, and the rest of the roster."""
        entered = [series for series in self._raw.series if series.team == team_id]
        bowling = {series.bowler for series in self._raw.series}
        free = [spot for spot in self._spots if spot.team_id == team_id and spot.bowler_id not in bowling]
        expected = fill_lineup(self.league, {series.position for series in entered}, free)
        lineup = entered + [RawSeries(team_id, position, own, {}) for position, own in expected.items()]
        lineup.sort(key=lambda series: (series.position, min(series.games, default=0)))
        reserves = [spot.bowler_id for spot in free if spot.bowler_id not in expected.values()]
        return lineup, list(map(self._off_lineup, reserves))

    def _off_lineup(self, bowler_id: int) -> RecapLine:
        return self._line(RawSeries(team=0, position=0, bowler=bowler_id, games={}))

    def _line(self, series: RawSeries) -> RecapLine:
        rules, bowler = self._figures.rules, series.bowler
        games = [_cell(series, number) for number in range(1, rules.games_a_series + 1)]
        if bowler is None:
            score = rules.vacancy_score
            return RecapLine(
                series.position, None, _("Vacant"), score, rules.handicap_of(score), score, games
            )
        own = [each for each in self._raw.series if each.bowler == bowler]
        used = self._figures.bowlers[bowler].next_week or first_week_average(rules, own)
        ruled = self._raw.rulings.handicaps.get(bowler)
        return RecapLine(
            position=series.position or None,
            bowler_id=bowler,
            name=self._names[bowler],
            average=used.average if used else None,
            handicap=used.handicap if used and ruled is None else ruled,
            absent_score=rules.score_when_absent(used.average) if used else rules.vacancy_score,
            games=games,
            is_ruled=ruled is not None,
            is_pre_bowled=series.is_pre_bowled,
        )


def _cell(series: RawSeries, number: int) -> str:
    game = series.games.get(number)
    return str(Mark(game.kind, game.score)) if game else ""
