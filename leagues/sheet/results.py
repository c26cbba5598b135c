"""A week's matches, as a secretary's recap sheet has them."""

from fractions import Fraction
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from leagues.scoring.bowlers import ScoredSeries
from leagues.scoring.marks import Mark
from leagues.scoring.matches import ScoredMatch, TeamResult
from leagues.scoring.raw import ABANDONED, IN_PLAY, VACANCY
from leagues.sheet.tables import Cell, SheetRow, SheetTable, Value, row
from leagues.sheet.weekly import WeeklySheet


class Recap(NamedTuple):
    headline: str
    note: str
    sides: list[SheetTable]


def game_header(sheet: WeeklySheet) -> list[str]:
    return [_("G%d") % number for number in range(1, sheet.league.games_a_series + 1)]


def game_cells(series: ScoredSeries) -> list[Cell]:
    cells = []
    for number, game in enumerate(series.games, 1):
        raw = series.raw.games.get(number)
        value: Value = "…" if raw and raw.kind == IN_PLAY else None
        if game:
            mark = f"r{game.score}" if game.kind == ABANDONED else str(Mark(game.kind, game.score))
            value = game.score if mark.isdigit() else mark
        cells.append(Cell(value, reverse("replay", args=[raw.table]) if raw and raw.table else ""))
    return cells


def bowler_name(sheet: WeeklySheet, series: ScoredSeries) -> str:
    return _("Vacant") if series.raw.bowler is None else sheet.bowlers[series.raw.bowler]


def _series_row(sheet: WeeklySheet, series: ScoredSeries, match_working: str) -> SheetRow:
    played = [game for game in series.games if game]
    used = next((game for game in played if game.kind != VACANCY), played[0] if played else series.rating)
    bowler = series.raw.bowler
    return row(
        bowler_name(sheet, series),
        used.average if used else None,
        used.handicap if used else None,
        *game_cells(series),
        series.pins if played else None,
        working=sheet.working("bowler", bowler) if bowler else match_working,
    )


def _side(sheet: WeeklySheet, match: ScoredMatch, result: TeamResult) -> SheetTable:
    side, working = result.side, sheet.working("match", result.side.team)
    efforts = [*side.games, side.series]
    won = {(contest.game, contest.position): contest.share.won for contest in result.contests}
    stakes = [won.get((game, None)) for game in (*range(1, len(efforts)), None)]
    totals: dict[str, list[Value | Cell]] = {
        _("Handicap"): [effort.handicap if effort else None for effort in efforts],
        _("Total"): [(_("forfeit") if e.forfeits else e.total) if e else None for e in efforts],
        _("Points"): [
            None if halves is None else Cell(Fraction(halves, 2), is_provisional=match.is_provisional)
            for halves in stakes
        ],
    }
    if sheet.league.points_a_duel:
        duels = sum(halves for (_game, position), halves in won.items() if position)
        totals[_("Duels")] = [*(None for _game in side.games), Fraction(duels, 2)]
    rows = [_series_row(sheet, series, working) for series in side.lineup]
    rows += [row(name, None, None, *line, working=working, is_total=True) for name, line in totals.items()]
    header = [_("Bowler"), _("Avg"), _("Hcp"), *game_header(sheet), _("Series")]
    return SheetTable(sheet.teams[side.team], header, rows)


def headline(sheet: WeeklySheet, match: ScoredMatch) -> str:
    teams = [sheet.teams[result.side.team] for result in match.results]
    score = "\N{EN DASH}".join(Cell(result.points).text for result in match.results)
    wording = _("%(home)s v %(away)s: %(score)s") if match.pairing.away else _("%(home)s, bye: %(score)s")
    return wording % {"home": teams[0], "away": teams[-1], "score": score}


def _note(sheet: WeeklySheet, match: ScoredMatch) -> str:
    if match.pairing.is_postponed:
        return _("Postponed")
    if sheet.figures.weeks[match.week].is_playoff and match.winner:
        verdict = _("%s leads") if match.is_provisional else _("%s wins")
        level = len({result.points for result in match.results}) < len(match.results)
        rule = _(", by the rule for a tie: pins with handicap, then the last game, then the home team")
        return verdict % sheet.teams[match.winner] + (rule if level else "")
    return _("Provisional") if match.is_provisional else ""


def recaps(sheet: WeeklySheet) -> list[Recap]:
    return [
        Recap(
            headline(sheet, match),
            _note(sheet, match),
            [_side(sheet, match, result) for result in match.results if result.side.lineup],
        )
        for match in sheet.figures.matches.get(sheet.number, [])
    ]
