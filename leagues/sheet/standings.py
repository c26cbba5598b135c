from django.utils.formats import date_format
from django.utils.translation import gettext as _

from leagues.scoring.standings import Standing, TieBreak
from leagues.sheet.edition import Edition
from leagues.sheet.tables import Cell, Table, row


def tie_note(standing: Standing) -> str:
    notes = {TieBreak.PINS: _("on pins"), TieBreak.GAMES: _("on games won"), TieBreak.SHARED: _("shared")}
    return notes[standing.tie_break] if standing.tie_break else ""


def _standings(sheet: Edition, title: str, standings: list[Standing], note: str = "") -> Table:
    header = ["#", sheet.team_word, _("Won"), _("Lost"), _("Not earned"), _("Pins + hcp"), _("Games won")]
    rows = [
        row(
            standing.place,
            sheet.teams[standing.team],
            Cell(standing.points, is_provisional=standing.is_provisional),
            standing.lost,
            standing.unearned,
            standing.pins,
            standing.games_won,
            tie_note(standing),
            working=sheet.working("team", standing.team),
        )
        for standing in standings
    ]
    return Table(title, [*header, _("Tie")], rows, words=(1, 7), note=note)


def standings_tables(sheet: Edition) -> list[Table]:
    figures = sheet.figures
    if figures.part == 1:
        return [_standings(sheet, _("Standings"), figures.standings)]
    winners = " ".join(
        _("%(team)s won part %(part)d.") % {"team": sheet.teams[team], "part": part}
        for part, team in enumerate(figures.part_winners, 1)
    )
    return [
        _standings(sheet, _("Standings, part %d") % figures.part, figures.standings, winners),
        _standings(sheet, _("Whole season"), figures.season_standings),
    ]


def next_week_table(sheet: Edition) -> Table | None:
    week = sheet.weeks.get(sheet.number + 1)
    if week is None:
        return None
    rows = [
        row(
            sheet.teams[pairing.home],
            sheet.teams[pairing.away] if pairing.away else _("Bye"),
            f"{pairing.first_lane}\N{EN DASH}{pairing.first_lane + 1}",
        )
        for pairing in sheet.figures.weeks[week.number].pairings
    ]
    notes = [date_format(week.date)]
    if week.kind != week.Kind.REGULAR:
        notes.append(week.get_kind_display())
    if not rows:
        notes.append(_("paired once the weeks before it have closed"))
    header = [sheet.team_word, _("Against"), _("Lanes")]
    return Table(_("Next: week %d") % week.number, header, rows, words=(0, 1, 2), note=" · ".join(notes))
