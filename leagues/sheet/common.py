"""The parts of a sheet's page that are the same for all of its readers, and so are worked out once."""

from collections.abc import Hashable

from django.db.models import Model
from django.utils.translation import get_language

from leagues.core.sharing import SharedResults
from leagues.sheet.bowlers import bowlers_table
from leagues.sheet.chart import chart_of
from leagues.sheet.duels import duels_table
from leagues.sheet.honours import honours_panels
from leagues.sheet.results import recaps
from leagues.sheet.standings import champion_line, standings_tables
from leagues.sheet.weekly import WeeklySheet

_parts: SharedResults[dict[str, object]] = SharedResults(size=4)


def common_parts(sheet: WeeklySheet) -> dict[str, object]:
    return _parts.get(_made_from(sheet), lambda: _work_out(sheet))


def _work_out(sheet: WeeklySheet) -> dict[str, object]:
    """Make the parts. None may ask who is reading, or read anything that `_made_from` lacks."""
    return {
        "champion": champion_line(sheet),
        "standings": standings_tables(sheet),
        "recaps": recaps(sheet),
        "duels": duels_table(sheet),
        "honours": honours_panels(sheet),
        "chart": chart_of(sheet),
        "bowlers": bowlers_table(sheet),
    }


def _made_from(sheet: WeeklySheet) -> Hashable:
    """Gather what this request has just read. Equal seasons have the very same `figures`."""
    groups = [(members.name, sorted(members.bowlers)) for members in sheet.groups]
    rows = [_values(row) for row in (sheet.league, *sheet.weeks.values())]
    names = sheet.bowlers, sheet.teams, groups
    return sheet.figures, repr((get_language(), sheet.url, rows, names, sheet.team_of, sheet.has_left))


def _values(row: Model) -> list[object]:
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]
