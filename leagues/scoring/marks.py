"""What a secretary writes in one cell of a score sheet."""

import re
from typing import NamedTuple

KINDS = {"": "bowled", "a": "absentee", "b": "absentee", "v": "vacancy", "i": "unfinished"}
LETTERS = {"absentee": "a", "vacancy": "v", "unfinished": "i"}
DERIVED_KINDS = ("absentee", "vacancy")

MARK = re.compile(r"([abvi]?) ?([0-9]{1,4})?")


class Mark(NamedTuple):
    kind: str
    score: int | None = None

    def __str__(self) -> str:
        return LETTERS.get(self.kind, "") + ("" if self.score is None else str(self.score))

    def as_stored(self) -> "Mark":
        """An absentee's or a vacancy's score is the league's to work out, whatever a sheet says."""
        return Mark(self.kind) if self.kind in DERIVED_KINDS else self


def read_mark(cell: str) -> Mark | None:
    """Reads `187`, `a`, `b159`, `v120` or `i168`. An empty cell is no game."""
    text = cell.strip().lower()
    if not text:
        return None
    found = MARK.fullmatch(text)
    if not found or text == "i":
        raise ValueError(f"{cell!r} is not a score.")
    letter, digits = found.groups()
    return Mark(KINDS[letter], int(digits) if digits else None)
