"""Explains an award: its rules, each candidate's figure, and why a higher one did not win."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from leagues.awards.results import AwardResult, figure_of
from leagues.awards.tables import name_of
from leagues.models import League
from leagues.scoring.awards.averages import ExactAverage, Improvement, StartSource
from leagues.scoring.awards.candidates import Bar, Candidate, Performance
from leagues.scoring.awards.eligibility import scheduled_games
from leagues.scoring.awards.kinds import AwardKind
from leagues.scoring.honours import High
from leagues.scoring.season import SeasonFigures
from leagues.sheet.tables import Explanation, SheetRow, SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def explain_award(sheet: WeeklySheet, result: AwardResult) -> Explanation:
    kind = result.award.kind
    steps = [
        *_measure(sheet, kind),
        games_needed(sheet.figures),
        *chosen_rules(sheet.league, for_teams=kind.is_for_teams),
    ]
    header = ["#", _("Team") if kind.is_for_teams else _("Bowler"), _("Figure"), _("Worked out")]
    rows = [_candidate_row(sheet, result, candidate) for candidate in result.candidates]
    note = _("A figure with no place cannot win.") if any(each.bar for each in result.candidates) else ""
    table = SheetTable(_("Best first"), header, rows, words=(1, 3), note=note)
    return Explanation(result.award.title, steps, [table] if rows else [])


def games_needed(figures: SeasonFigures) -> str:
    games = scheduled_games(figures)
    if not games.in_season:
        return _("An award takes two thirds of the scheduled games.")
    if figures.is_over or not games.so_far or games.so_far == games.in_season:
        step = _("An award takes two thirds of the scheduled games: %(at_end)d of %(in_season)d.")
    else:
        step = _(
            "An award takes two thirds of the scheduled games: "
            "%(needed)d of %(so_far)d so far, and %(at_end)d of %(in_season)d by the end."
        )
    if games.earlier:
        step += " " + _("That counts the %(earlier)d scheduled before the league moved here.")
    return step % (games._asdict() | {"needed": games.needed, "at_end": games.needed_in_season})


def _measure(sheet: WeeklySheet, kind: AwardKind) -> Iterator[str]:
    if kind == AwardKind.MOST_IMPROVED:
        yield _("The gain is this season's average, with its fraction, less last season's.")
        yield _("With no average of 21 games from last season, a bowler starts from their first 21 games.")
    elif kind == AwardKind.AVERAGE:
        yield _("The average is pins ÷ games, with its fraction.")
    elif kind.is_for_teams:
        yield _(
            "A team's game counts only if its whole lineup bowled it, and its series only if every game does."
        )
    else:
        yield _("A game counts only if it was bowled to the end, and a series only if every game was.")
    if kind in (AwardKind.AVERAGE, AwardKind.MOST_IMPROVED):
        yield _("Figures are cut at three decimal places, not rounded. The whole fraction decides the order.")
    elif (kind.has_handicap or kind.is_for_teams) and sheet.league.first_week > 1:
        yield (
            _("Only scores from week %d on are known, when the league moved here.") % sheet.league.first_week
        )


def chosen_rules(league: League, *, for_teams: bool = False) -> Iterator[str]:
    if league.awards_omit_substitutes and not for_teams:
        yield _("Games bowled as a substitute are left out.")
    if league.awards_omit_pre_bowls:
        yield _("Pre-bowled games are left out.")
    if league.one_award_each and not for_teams:
        yield _("Each bowler wins one award only: the first in the list that they lead or tie for.")


def _candidate_row(sheet: WeeklySheet, result: AwardResult, candidate: Candidate) -> SheetRow:
    who, performance = candidate.who, candidate.performance
    if result.award.is_for_teams and isinstance(performance, High):
        link = sheet.link("match", who, performance.week)
    else:
        link = sheet.link("bowler", who)
    working = " ".join([*_working(performance), *_bar(sheet, candidate)])
    cells = row(candidate.place, name_of(sheet, result.award, who), figure_of(candidate), working, link=link)
    return cells._replace(is_own=who == (sheet.own_team if result.award.is_for_teams else sheet.own_bowler))


def _working(performance: Performance) -> Iterator[str]:
    if isinstance(performance, ExactAverage):
        yield _("%(pins)d pins ÷ %(games)d games.") % performance._asdict()
    elif isinstance(performance, Improvement):
        yield _gain(performance)
    elif performance.week is None:
        yield _("Before the league moved here.")
    elif performance.handicap:
        scratch = performance.score - performance.handicap
        yield _("Week %(week)d: %(scratch)d + %(handicap)d handicap.") % (
            performance._asdict() | {"scratch": scratch}
        )
    else:
        yield _("Week %d.") % performance.week


def _gain(improvement: Improvement) -> str:
    final, start, source, first = improvement
    working = {
        StartSource.LAST_SEASON: _("%(pins)d pins ÷ %(games)d games, less last season's %(start)d."),
        StartSource.FIRST_GAMES: _(
            "%(pins)d pins ÷ %(games)d games, less %(start)d (%(first)s, the first games)."
        ),
        StartSource.BROUGHT_IN: _(
            "%(pins)d pins ÷ %(games)d games, less %(start)d (%(first)s, as brought in)."
        ),
    }[source]
    return working % (final._asdict() | {"start": start, "first": first and f"{first.pins} ÷ {first.games}"})


def _bar(sheet: WeeklySheet, candidate: Candidate) -> Iterator[str]:
    if candidate.bar == Bar.TOO_FEW_GAMES:
        needed = scheduled_games(sheet.figures).needed
        yield _("Has %(games)d of the %(needed)d games needed.") % {
            "games": candidate.games,
            "needed": needed,
        }
    elif candidate.bar:
        yield {
            Bar.SUBSTITUTE: _("Includes a game bowled as a substitute."),
            Bar.PRE_BOWLED: _("Includes a pre-bowled game."),
            Bar.NO_GAIN: _("No gain."),
            Bar.HAS_AN_AWARD: _("Has an earlier award."),
        }[candidate.bar]
