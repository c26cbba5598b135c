"""How each figure was worked out, in words and sums that a bowler can check."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.errors import NotFound
from leagues.scoring.averages import AverageSource, WeekAverage
from leagues.scoring.bowlers import BowlerFigures, ScoredSeries
from leagues.scoring.matches import Contest, PinTotal, format_points
from leagues.scoring.raw import ABANDONED, ABSENTEE, UNFINISHED
from leagues.scoring.rules import ScoringRules
from leagues.sheet.results import bowler_name, game_cells, game_header, headline
from leagues.sheet.standings import tie_note
from leagues.sheet.tables import Cell, SheetRow, SheetTable, row
from leagues.sheet.weekly import WeeklySheet


class Explanation(NamedTuple):
    title: str
    steps: list[str]
    table: SheetTable


def _rating_steps(rules: ScoringRules, rating: WeekAverage) -> str:
    numbers = rating._asdict() | {
        "needed": rules.games_to_establish,
        "drop": rules.most_drop,
        "percent": rules.handicap_percent,
        "basis": rules.handicap_basis,
    }
    sources = {
        AverageSource.ENTERING: _("the entering average, %(average)d, holds until %(needed)d games are in."),
        AverageSource.LEAGUE: _("the average is %(pins)d ÷ %(games)d = %(average)d."),
        AverageSource.FLOOR: _(
            "the average used, %(average)d, may fall only %(drop)d below the entering average."
        ),
        AverageSource.OWN_WEEK: _(
            "a newcomer uses the week's own average, %(pins)d ÷ %(games)d = %(average)d."
        ),
    }
    if rating.handicap == rules.handicap_cap:
        sum_done = _("The handicap is at the league's cap, %(handicap)d.")
    elif rating.average > rules.handicap_basis:
        sum_done = _("That is over the basis of %(basis)d, so the handicap is 0.")
    else:
        sum_done = _("Handicap: %(percent)d%% of (%(basis)d \N{MINUS SIGN} %(average)d) = %(handicap)d.")
    return f"{sources[rating.source]} {sum_done}" % numbers


def _unbowled_steps(rules: ScoringRules, series: ScoredSeries) -> Iterator[str]:
    absent = _(
        "Game %(number)d: absent, so %(average)d \N{MINUS SIGN} %(penalty)d = %(score)d, for the team only."
    )
    sentences = {
        ABSENTEE: absent
        if series.rating
        else _("Game %(number)d: absent with no average, so a vacancy's %(score)d."),
        UNFINISHED: _("Game %(number)d: unfinished, so %(score)d counts for the team only."),
        ABANDONED: _(
            "Game %(number)d: given up, so %(score)d for the team and %(for_average)d for the average."
        ),
    }
    for number, game in enumerate(series.games, 1):
        if game and game.kind in sentences:
            yield sentences[game.kind] % (
                game._asdict() | {"number": number, "penalty": rules.absentee_penalty}
            )


def _bowler_steps(own: BowlerFigures, week: int) -> Iterator[str]:
    if own.games:
        yield _("Average: %(pins)d pins ÷ %(games)d games = %(average)d. Fractions are always dropped.") % {
            "pins": own.pins,
            "games": own.games,
            "average": own.average,
        }
    for series in own.series[-1:]:
        if series.week == week:
            if series.rating:
                yield _("In week %(week)d, %(steps)s") % {
                    "week": week,
                    "steps": _rating_steps(own.rules, series.rating),
                }
            yield from _unbowled_steps(own.rules, series)
    if own.rating:
        yield _("Next week, %s") % _rating_steps(own.rules, own.rating)
    else:
        yield _("With no average yet, the first week's own average will set its handicap.")
    if own.improvement is not None:
        yield _("Change from a starting average of %(start)d: %(change)+d.") % {
            "start": own.starting_average,
            "change": own.improvement,
        }


def _weeks_bowled(sheet: WeeklySheet, bowler: int) -> Iterator[SheetRow]:
    own = sheet.figures.bowlers[bowler]
    before, after = [None] * (2 + sheet.league.games_a_series), own.entrant
    if after.games_so_far:
        yield row(_("Brought in"), *before, after.pins_so_far, after.games_so_far)
    for series in own.series:
        counted = [game.for_average for game in series.games if game and game.for_average is not None]
        used = series.rating[:2] if series.rating else (None, None)
        earlier = sheet.working("bowler", bowler, series.week) if series.week < sheet.number else ""
        yield row(series.week, *used, *game_cells(series), sum(counted), len(counted), working=earlier)
    yield row(_("Total"), *before, own.pins, own.games, is_total=True)


def bowler_working(sheet: WeeklySheet, bowler: int) -> Explanation | None:
    if bowler not in sheet.figures.bowlers:
        return None
    header = [_("Week"), _("Avg"), _("Hcp"), *game_header(sheet), _("Pins"), _("Games")]
    table = SheetTable(_("Week by week"), header, list(_weeks_bowled(sheet, bowler)))
    return Explanation(
        sheet.bowlers[bowler], list(_bowler_steps(sheet.figures.bowlers[bowler], sheet.number)), table
    )


def _weeks_played(sheet: WeeklySheet, team: int) -> Iterator[SheetRow]:
    if brought := sheet.figures.points_so_far[team]:
        yield row(_("Brought in"), None, brought, None, None, None, None)
    for week in sheet.figures.standings_by_week:
        if match := sheet.figures.match_of(week, team):
            ours, *theirs = sorted(match.results, key=lambda result: result.side.team != team)
            won, lost, unearned = (Fraction(halves, 2) for halves in ours.share)
            yield row(
                week,
                sheet.teams[theirs[0].side.team] if theirs else _("Bye"),
                Cell(won, is_provisional=match.is_provisional),
                lost,
                unearned,
                ours.side.pins,
                Fraction(ours.half_games_won, 2),
                working=sheet.working("match", team, week),
            )


def team_working(sheet: WeeklySheet, team: int) -> Explanation | None:
    figures = sheet.figures
    standing = next((standing for standing in figures.standings if standing.team == team), None)
    if standing is None:
        return None
    steps = [
        _("Place %(place)d, with %(points)s points.")
        % {"place": standing.place, "points": format_points(standing.points)},
        _("The order is by points, then pins with handicap, then games won. A forfeited game adds no pins."),
    ]
    if standing.tie_break:
        steps.append(_("This team is level on points with another. Its place: %s.") % tie_note(standing))
    if figures.part > 1:
        first = min(week.number for week in figures.weeks.values() if week.part == figures.part)
        steps.append(_("Points started again in week %d.") % first)
    if standing.is_provisional:
        steps.append(_("Points marked * may change: they hang on an open week or a postponed match."))
    header = [_("Week"), _("Against"), _("Won"), _("Lost"), _("Not earned"), _("Pins + hcp"), _("Games won")]
    table = SheetTable(_("Week by week"), header, list(_weeks_played(sheet, team)), words=(0, 1))
    return Explanation(sheet.teams[team], steps, table)


def _effort(effort: PinTotal) -> str:
    return _("forfeit") if effort.forfeits else f"{effort.scratch} + {effort.handicap} = {effort.total}"


def _contest_row(contest: Contest, names: dict[int, str]) -> SheetRow:
    name = _("Game %d") % contest.game if contest.game else _("Total pins")
    if contest.position:
        name += f", {names.get(contest.position, _('Vacant'))}"
    theirs = contest.theirs
    against = _effort(theirs) if theirs and not theirs.forfeits else _("%d to earn it") % contest.ours.target
    return row(name, _effort(contest.ours), against, Fraction(contest.share.won, 2))


def match_working(sheet: WeeklySheet, team: int) -> Explanation | None:
    match = sheet.figures.match_of(sheet.number, team)
    if match is None:
        return None
    rules, ours = sheet.figures.rules, next(result for result in match.results if result.side.team == team)
    steps = [_("Each total is the lineup's pins plus the sum of its handicaps. A tie splits the points.")]
    if any(contest.ours.forfeits for contest in ours.contests):
        steps.append(
            _("With fewer than %d present, a team forfeits the game, and total pins.") % rules.fewest_present
        )
    if any(contest.theirs is None or contest.theirs.forfeits for contest in ours.contests):
        earning = _("Against a bye or a forfeit, the mark is averages plus handicaps, less %d a bowler.")
        steps.append(earning % rules.earning_margin)
    if any(series.raw.bowler is None for series in ours.side.lineup):
        steps.append(_("A vacancy scores %d, with the handicap of that average.") % rules.vacancy_score)
    names = {series.raw.position: bowler_name(sheet, series) for series in ours.side.lineup}
    header = [_("For"), _("Pins + hcp"), _("Against"), _("Points")]
    table = SheetTable(sheet.teams[team], header, [_contest_row(contest, names) for contest in ours.contests])
    return Explanation(
        _("Week %(week)d, %(score)s") % {"week": sheet.number, "score": headline(sheet, match)}, steps, table
    )


WORKINGS = {"bowler": bowler_working, "team": team_working, "match": match_working}


def working_of(sheet: WeeklySheet, subject: str, subject_id: int) -> Explanation:
    if subject in WORKINGS and (working := WORKINGS[subject](sheet, subject_id)):
        return working
    raise NotFound("no_such_figure", _("This sheet has no such figure."))
