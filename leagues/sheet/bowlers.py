"""The sheet's table of every bowler's figures."""

from django.utils.translation import gettext as _

from leagues.sheet.tables import SheetRow, SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def _bowler_row(sheet: WeeklySheet, bowler: int) -> SheetRow:
    own, highs, team = sheet.figures.bowlers[bowler], sheet.highs[bowler], sheet.team_of.get(bowler)
    without_a_team = _("Left") if sheet.has_left[bowler] else _("Substitute")
    return row(
        sheet.bowlers[bowler],
        own.listed_average,
        own.handicap,
        own.pins,
        own.games,
        highs.game.score if highs.game else None,
        highs.series.score if highs.series else None,
        sheet.teams[team] if team else without_a_team,
        link=sheet.link("bowler", bowler),
    )


def bowlers_table(sheet: WeeklySheet) -> SheetTable:
    """List the bowlers team by team, and then the substitutes."""
    team_of = sheet.team_of
    order = sorted(sheet.has_left, key=lambda bowler: (bowler not in team_of, team_of.get(bowler, 0)))
    header = [_("Bowler"), _("Avg"), _("Next hcp"), _("Pins"), _("Games"), _("High game"), _("High series")]
    rows = [_bowler_row(sheet, bowler) for bowler in order]
    entering = (own.entering_average for own in sheet.figures.bowlers.values() if not own.games)
    note = _("A bowler with no games yet is shown with their entering average.") if any(entering) else ""
    return SheetTable(_("Bowlers"), [*header, _("Team")], rows, words=(0, 7), note=note)


def over_the_basis(sheet: WeeklySheet) -> list[str]:
    """Name the bowlers who average more than the basis. A handicap stops at 0, so they have an edge."""
    if not sheet.league.handicap_percent:
        return []
    bowling = {bowler: sheet.figures.bowlers[bowler] for bowler, left in sheet.has_left.items() if not left}
    return [
        f"{sheet.bowlers[bowler]} ({used.average})"
        for bowler, own in bowling.items()
        if (used := own.next_week) and used.average > sheet.league.handicap_basis
    ]
