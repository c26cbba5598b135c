"""The organizers' note on a week's sheet."""

import re

from django.utils.translation import gettext as _

from leagues.sheet.names import shorten_name
from leagues.sheet.tables import SheetTable, row
from leagues.sheet.weekly import WeeklySheet


def note_on(sheet: WeeklySheet) -> str:
    """Return the note as the sheet's reader may see it. A public sheet shortens the bowlers' names in it."""
    week = sheet.weeks.get(sheet.number)
    if week is None or (sheet.is_public and not week.note_is_public):
        return ""
    if not (week.note and sheet.is_public and sheet.league.shortens_names):
        return week.note
    entries = sheet.league.bowlers.values_list("name", "earlier_names")
    return _with_short_names(week.note, {name for now, earlier in entries for name in (now, *earlier)})


def note_table(sheet: WeeklySheet) -> SheetTable | None:
    lines = [row(line) for line in note_on(sheet).splitlines() if line.strip()]
    return SheetTable(_("Note"), [_("Note")], lines) if lines else None


def _with_short_names(text: str, names: set[str]) -> str:
    """Shorten each name, in any letter case. One listed as "Souza, Maria" is found as "Maria Souza" too."""
    spellings = names | {" ".join(reversed(name.split(",", 1))) for name in names}
    longest_first = sorted((name for name in spellings if len(name.split()) > 1), key=len, reverse=True)
    if not longest_first:
        return text
    either = "|".join(r"\s+".join(map(re.escape, name.split())) for name in longest_first)
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda found: shorten_name(found[0]), text, flags=re.I)
