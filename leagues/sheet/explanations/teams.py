"""Explains a team's line in the standings."""

from collections.abc import Iterator
from fractions import Fraction

from django.utils.translation import gettext as _

from leagues.scoring.points import format_points
from leagues.scoring.standings import TeamStanding
from leagues.sheet.standings import points_cells, points_header, tie_note
from leagues.sheet.tables import Explanation, SheetRow, SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def explain_team(sheet: WeeklySheet, team: int) -> Explanation:
    standing = next(standing for standing in sheet.figures.standings if standing.team == team)
    header = [_("Week"), _("Against"), *points_header(), _("Scratch pins")]
    table = SheetTable(_("Week by week"), header, list(_weeks(sheet, team)), words=(0, 1))
    return Explanation(sheet.teams[team], [*_place_steps(sheet, standing), *_sums(sheet, standing)], [table])


def _place_steps(sheet: WeeklySheet, standing: TeamStanding) -> Iterator[str]:
    figures = sheet.figures
    yield _("Place %(place)d, with %(points)s points.") % {
        "place": standing.place,
        "points": format_points(standing.points),
    }
    if figures.rules.ties_on_scratch:
        yield _("The order is by points, then scratch pins, then games won. A forfeited game adds no pins.")
    else:
        yield _(
            "The order is by points, then pins with handicap, then games won. A forfeited game adds no pins."
        )
    if standing.tie_break:
        yield _("This team is level on points with another. Its place: %s.") % tie_note(standing)
    if figures.part > figures.first_part:
        first = min(week.number for week in figures.weeks.values() if week.part == figures.part)
        yield _("Points started again in week %d.") % first
    if standing.is_provisional:
        yield _("Points marked * may change: they depend on an open week or a postponed match.")


def _sums(sheet: WeeklySheet, standing: TeamStanding) -> Iterator[str]:
    if standing.percent_won is not None:
        won = max(standing.points, Fraction(0))
        total = won + standing.lost + standing.unearned
        step = _("Percentage won: %(won)s ÷ %(total)s points won, lost or not earned = %(percent)s%%.")
        yield step % {
            "won": format_points(won),
            "total": format_points(total),
            "percent": standing.percent_won,
        }
    averages = sheet.team_averages(standing.team)
    if len(averages) > 1:
        step = _("Team average: %(averages)s = %(sum)d. A place with no average counts as %(vacancy)d.")
        facts = {"averages": " + ".join(map(str, averages)), "sum": sum(averages)}
        yield step % (facts | {"vacancy": sheet.figures.rules.vacancy_score})


def _weeks(sheet: WeeklySheet, team: int) -> Iterator[SheetRow]:
    figures = sheet.figures
    brought = TeamStanding.brought_in(team, figures.teams[team])
    if brought != TeamStanding(team):
        yield row(
            _("Brought in"),
            None,
            brought.points,
            brought.lost,
            None,
            brought.pins,
            None,
            brought.scratch_pins,
        )
    for week in figures.standings_by_week:
        if match := figures.match_of(week, team):
            ours, *theirs = sorted(match.results, key=lambda result: result.side.team != team)
            against = sheet.teams[theirs[0].side.team] if theirs else _("Bye")
            alone = TeamStanding(team).after(ours, is_provisional=match.is_provisional)
            yield row(
                week, against, *points_cells(alone), alone.scratch_pins, link=sheet.link("match", team, week)
            )
        for who, points in figures.weeks[week].rulings.adjustments:
            if who == team:
                yield row(week, _("Ruling"), points, None, None, None, None, None)
