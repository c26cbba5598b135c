"""The sheet's standings, its champion, and the next week's pairings."""

from collections.abc import Iterator

from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _

from leagues.scoring.roll_offs import waiting_ties
from leagues.scoring.standings import TeamStanding, TieBreak
from leagues.sheet.tables import Cell, SheetTable, Value, row
from leagues.sheet.weekly import WeeklySheet


def tie_note(standing: TeamStanding) -> str:
    notes = {
        TieBreak.PINS: _("on pins"),
        TieBreak.GAMES: _("on games won"),
        TieBreak.SHARED: _("shared"),
        TieBreak.ROLL_OFF: _("by a roll-off"),
        TieBreak.WAITING: _("roll-off to come"),
    }
    return notes[standing.tie_break] if standing.tie_break else ""


def points_header() -> list[str]:
    return [_("Won"), _("Lost"), _("Not earned"), _("Pins + hcp"), _("Games won")]


def points_cells(standing: TeamStanding) -> list[Value | Cell]:
    won = Cell(standing.points, is_provisional=standing.is_provisional)
    return [won, standing.lost, standing.unearned, standing.pins, standing.games_won]


def _standings(sheet: WeeklySheet, standings: list[TeamStanding], *, keep_columns: bool) -> SheetTable:
    """Make a table of standings. Its Tie column comes last, unless `keep_columns` keeps it eighth."""
    average = _("Avg") if sheet.league.is_singles else _("Team avg")
    header = ["#", sheet.team_word, *points_header(), _("% won"), _("Scratch pins"), average]
    tie_column = 2 + len(points_header()) if keep_columns else len(header)
    header.insert(tie_column, _("Tie"))
    rows = []
    for each in standings:
        cells = [each.place, sheet.teams[each.team], *points_cells(each), each.percent_won, each.scratch_pins]
        cells.append(sum(sheet.team_averages(each.team)) or None)
        cells.insert(tie_column, tie_note(each))
        rows.append(row(*cells, link=sheet.link("team", each.team)))
    return SheetTable(_("Standings"), header, rows, words=(1, tie_column))


def _part_notes(sheet: WeeklySheet) -> Iterator[str]:
    figures = sheet.figures
    if earlier := [team for team, entrant in figures.teams.items() if entrant.won_earlier_part]:
        yield _("%s won before the league moved here.") % sheet.names(earlier)
    tied = _("%(teams)s will roll off for first place.")
    if figures.is_split:
        tied = _("%(teams)s will roll off for part %(part)d.")
        won, shared = _("%(teams)s won part %(part)d."), _("%(teams)s share part %(part)d.")
        for part, teams in figures.winners_by_part.items():
            yield (shared if len(teams) > 1 else won) % {"teams": sheet.names(teams), "part": part}
    for part, teams in figures.parts_waiting.items():
        yield tied % {"teams": sheet.names(teams), "part": part}


def standings_tables(sheet: WeeklySheet, *, keep_columns: bool = False) -> list[SheetTable]:
    figures = sheet.figures
    table = _standings(sheet, figures.standings, keep_columns=keep_columns)
    table = table._replace(note=" ".join(_part_notes(sheet)))
    if figures.part > 1:
        table = table._replace(title=_("Standings, part %d") % figures.part)
    if figures.part == figures.first_part:
        return [table]
    season = _standings(sheet, figures.season_standings, keep_columns=keep_columns)
    return [table, season._replace(title=_("Whole season"))]


def champion_line(sheet: WeeklySheet) -> str:
    champions = sheet.figures.champions
    wording = _("Joint champions: %s") if len(champions) > 1 else _("Champion: %s")
    return wording % sheet.names(champions) if champions else ""


def champion_table(sheet: WeeklySheet) -> SheetTable | None:
    rows = [row(sheet.teams[team]) for team in sheet.figures.champions]
    return SheetTable(_("Champion"), [sheet.team_word], rows) if rows else None


def next_week_table(sheet: WeeklySheet, *, keep_columns: bool = False) -> SheetTable | None:
    """List next week's pairings. Online has no lanes, but `keep_columns` keeps their column for programs."""
    week = sheet.weeks.get(sheet.number + 1)
    if week is None:
        return None
    rows = [
        row(
            sheet.teams[pairing.home],
            sheet.teams[pairing.away] if pairing.away else _("Bye"),
            None if sheet.league.is_online else f"{pairing.first_lane}\N{EN DASH}{pairing.first_lane + 1}",
        )._replace(is_own=sheet.own_team is not None and sheet.own_team in pairing[:2])
        for pairing in sheet.figures.weeks[week.number].pairings
    ]
    notes = [date_format(week.date)]
    if week.starts_at:
        notes.append(time_format(week.starts_at))
    if week.kind != week.Kind.REGULAR:
        notes.append(week.get_kind_display())
    if not rows and week.is_playoff and waiting_ties(sheet.figures):
        notes.append(_("paired after the roll-off"))
    elif not rows:
        notes.append(_("paired once the weeks before it have closed"))
    header = [sheet.team_word, _("Against"), _("Lanes")]
    if sheet.league.is_online and not keep_columns:
        header, rows = header[:-1], [each._replace(cells=each.cells[:-1]) for each in rows]
    return SheetTable(_("Next: week %d") % week.number, header, rows, words=(0, 1, 2), note=" · ".join(notes))
