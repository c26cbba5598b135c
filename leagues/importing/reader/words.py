"""Reads the words and figures that people write in a sheet's cells."""

import re
from decimal import Decimal
from functools import lru_cache

from games.core.spreadsheets.cells import DASHES, folded
from leagues.scoring.marks import KINDS, Mark, read_mark

KIND_WORDS = {
    "absentee": "absent(?:ee)?|absence|abs|blind|dnb|did ?not ?bowl|no ?show",
    "vacancy": "vacant|vacancy|vac",
    "unfinished": "unfinished|incomplete|dnf",
}
ANY_KIND = "|".join(KIND_WORDS.values())
# Not 1,000 or 1.000, which may be a thousand.
FORMATTED = re.compile(r"(?!\d[.,]\d{3}$)\d{1,3}([.,]\d+)?(e\+?0?\d)?", re.IGNORECASE)
WORD_FIRST = re.compile(rf"(?P<word>{ANY_KIND})[ .:(]*(?P<score>[0-9]{{1,3}})?\)?")
SCORE_FIRST = re.compile(rf"(?P<score>[0-9]{{1,3}})[ (]*(?P<word>{ANY_KIND}|[abvi])[.)]*")


# It is asked about every name, several times for each game.
@lru_cache(maxsize=1024)
def kind_named(text: str) -> str | None:
    """Find the kind of game that a word such as “Blind” names."""
    word = folded(text)
    return next((kind for kind, words in KIND_WORDS.items() if re.fullmatch(words, word)), None)


def whole(text: str) -> str:
    """Turn a spreadsheet's 150.0 or 1.5E+02 into 150. Any other text is left as it is."""
    if FORMATTED.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return str(int(number))
    return text


def mark_in(text: str) -> Mark | None:
    """Read the grid's marks, and also `Absent`, `Blind 140` and `140a`. A dash is no game."""
    if not text.strip(DASHES):
        return None
    if found := WORD_FIRST.fullmatch(text.casefold()) or SCORE_FIRST.fullmatch(text.casefold()):
        kind = kind_named(found["word"]) or KINDS[found["word"]]
        if found["score"] or kind != "unfinished":
            return Mark(kind, int(found["score"]) if found["score"] else None)
    return read_mark(whole(text))


def is_mark(text: str) -> bool:
    try:
        return mark_in(text) is not None
    except ValueError:
        return False
