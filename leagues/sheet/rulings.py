"""What the sheet says of its week's rulings, and of how a playoff match was decided."""

from django.utils.translation import gettext as _

from leagues.core.rulings import describe_ruling, rulings_of
from leagues.models import Ruling
from leagues.scoring.matches import ScoredMatch
from leagues.sheet.tables import SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def rulings_table(sheet: WeeklySheet) -> SheetTable | None:
    """List the week's rulings. A reason may name people or their debts, so a public sheet gives none."""
    header, rows = [_("Ruling")] if sheet.is_public else [_("Ruling"), _("Reason")], []
    for ruling in rulings_of(sheet.league).filter(week__number=sheet.number):
        text, link = describe_ruling(ruling, sheet.teams, sheet.bowlers), _link(sheet, ruling)
        rows.append(row(text, link=link) if sheet.is_public else row(text, ruling.reason, link=link))
    return SheetTable(_("Rulings"), header, rows, words=(0, 1)) if rows else None


def _link(sheet: WeeklySheet, ruling: Ruling) -> str:
    if ruling.bowler_id:
        return sheet.link("bowler", ruling.bowler_id)
    team = ruling.team_id or 0
    return sheet.link("match" if ruling.game and sheet.figures.match_of(sheet.number, team) else "team", team)


def playoff_note(sheet: WeeklySheet, match: ScoredMatch) -> str:
    """Say who has won a playoff match, and what broke a tie. It is empty until the match is bowled."""
    if match.winner is None:
        return _("Tied: a roll-off will decide it") if match.is_tied else ""
    winner = sheet.teams[match.winner]
    if match.roll_off_winner:
        return _("%s wins, by a roll-off") % winner
    note = (_("%s leads") if match.is_provisional else _("%s wins")) % winner
    if not match.is_tied:
        return note
    pins = _("scratch pins") if sheet.figures.rules.ties_on_scratch else _("pins with handicap")
    if match.raw_week.decides_dead_heat:
        rule = _("%(note)s, by the rule for a tie: %(pins)s, then the last game, then the home team")
    else:
        rule = _("%(note)s, by the rule for a tie: %(pins)s, then the last game")
    return rule % {"note": note, "pins": pins}
