"""Reads flag columns, such as “Absent?” or “Status”, which say what kind a row's games are."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.core.spreadsheets.cells import DASHES, folded
from games.translation import gettext as _
from leagues.importing.reader.headers import FlagColumn
from leagues.importing.reader.roles import UNKNOWN
from leagues.importing.reader.score_rows import ScoreRow
from leagues.importing.reader.words import ANY_KIND, kind_named, whole
from leagues.scoring.marks import DERIVED_KINDS, Mark

YES = {"y", "yes", "true", "t", "1", "x", "*", "✓", "✔", "☑"}
NO = {"n", "no", "false", "f", "0", "☐"}
LETTERS = {"absentee": {"a", "b"}, "vacancy": {"v"}, "unfinished": {"i"}, "present": {"p"}, "sub": {"s"}}
FOREIGN_NO = {"non", "nein", "nee", "não"}
FOREIGN_YES_OR_NO = {"si", "sí", "sim", "oui", "o", "ja", "j", *FOREIGN_NO}
FLAG_LIKE = YES.union(NO, FOREIGN_YES_OR_NO, *LETTERS.values())
BOWLED_WORDS = re.compile(
    "bowled|played|present|regular|reg|normal|actual|active|scratch|league|member|captain|ok|complete|"
    "completed|final|postbowl(ed)?|makeup|paid|adult|junior|senior|youth"
)
PRE_BOWL_WORDS = re.compile("prebowl(ed)?")
SUB_WORDS = re.compile("sub|substitute")
SUSPICIOUS_WORDS = re.compile(
    rf"\b({ANY_KIND}|sub|subbed|substitute|forfeit(ed)?|void|practice|excluded?|no.?tap)\b"
    "|^(y|yes|true|x)$",
    re.IGNORECASE,
)


class Doubt(NamedTuple):
    """An unclear cell that may change what a score means, or may name the bowler who really bowled it."""

    heading: str
    text: str
    may_be_bowler: bool = False

    def __str__(self) -> str:
        wording = _("“%(text)s” under “%(heading)s”") if self.text else _("A blank under “%(heading)s”")
        return wording % self._asdict()


@dataclass(frozen=True, slots=True)
class Flagged:
    """One game of a row, as the row's flags make it."""

    mark: Mark | None
    doubts: tuple[Doubt, ...] = ()
    is_sub: bool = False
    sub_for: str = ""
    # None if the sheet does not say.
    is_pre_bowled: bool | None = None


class Flags:
    """A sheet's flag columns. Each is judged as a whole: a 1 is a yes among 0s, but not among 2s and 3s."""

    def __init__(self, rows: list[ScoreRow]) -> None:
        self.values: dict[FlagColumn, set[str]] = defaultdict(set)
        for scored in (scored for scored in rows if scored.written):
            for column, text in scored.flags.items():
                self.values[column].add(value_of(text))
        self.counts = {
            column
            for column, values in self.values.items()
            if any(re.match(r"\d", value) for value in values - {"0", "1"})
        }
        self.like_flags = {
            column
            for column, values in self.values.items()
            if values - {""} <= FLAG_LIKE and not (values <= {"", "0"} or values == {"1"})
        }

    def apply(self, scored: ScoreRow, number: int, marks: dict[int, Mark | None]) -> Flagged:
        """Apply a row's flags to its game `number`. `marks` has all of its games, as written."""
        game = Flagged(marks[number])
        for column, text in scored.flags.items():
            if column.game in (None, number):
                covered = marks if column.game is None else {number: marks[number]}
                game = self._flagged(game, column, text, list(covered.values()))
        return game

    def _flagged(self, game: Flagged, column: FlagColumn, text: str, covered: list[Mark | None]) -> Flagged:
        if column.role == "pre-bowled":
            # Some sheets write the day that it was bowled, so anything but a no is a yes.
            is_yes = value_of(text) not in {"", *NO, *FOREIGN_NO}
            return replace(game, is_pre_bowled=game.is_pre_bowled or is_yes)
        if PRE_BOWL_WORDS.fullmatch(folded(text)):
            return replace(game, is_pre_bowled=True)
        meaning = self._meaning(column, value_of(text))
        # “Played” may count the row's games.
        games = sum(map(bool, covered))
        is_count = column.role == "present" and games > 0 and value_of(text) == str(games)
        if meaning == "bowled" or is_count:
            return game
        if meaning == "sub":
            return replace(game, is_sub=True, sub_for=text if column.role == "sub-for" else game.sub_for)
        if game.mark and game.mark.kind != "bowled":
            return game
        if meaning and covers_all(meaning, covered):
            return replace(game, mark=Mark(meaning, game.mark.score if game.mark else None))
        is_a_name = column.role == "sub" and not meaning and sum(map(str.isalpha, text)) > 1
        doubt = Doubt(column.heading, text, may_be_bowler=is_a_name)
        return replace(game, doubts=(*game.doubts, doubt))

    def _meaning(self, column: FlagColumn, value: str) -> str | None:
        """Read a cell as a kind of game or as "sub". It is None if the meaning is in doubt."""
        role = column.role
        if not value:
            ticks_only = self.values[column] & YES and not self.values[column] & NO
            return None if role == "present" and ticks_only else "bowled"
        if role == UNKNOWN:
            return None if column in self.like_flags or SUSPICIOUS_WORDS.search(value) else "bowled"
        if role == "sub-for":
            return "bowled" if value in NO else "sub"
        if role != "status" and (meaning := self._answer(column, value)):
            return meaning
        if SUB_WORDS.fullmatch(folded(value)):
            return "sub"
        return "bowled" if BOWLED_WORDS.fullmatch(folded(value)) else kind_named(value)

    def _answer(self, column: FlagColumn, value: str) -> str | None:
        """Read a yes or a no under a heading that asks a question."""
        is_yes = value in YES | LETTERS[column.role] and not (value == "1" and column in self.counts)
        if_yes, if_no = ("bowled", "absentee") if column.role == "present" else (column.role, "bowled")
        if is_yes:
            return if_yes
        return if_no if value in NO else None


def value_of(text: str) -> str:
    return whole(text.casefold()) if text.strip(DASHES) else ""


def covers_all(kind: str, marks: list[Mark | None]) -> bool:
    """Whether a flag is clearly about all these games. Beside `180, 170, blank` it may mean only the last."""
    if kind not in DERIVED_KINDS:
        return len(marks) == 1 and marks[0] is not None
    scores = [mark.score for mark in marks if mark and mark.kind == "bowled"]
    return len(scores) == len(marks) or len({mark.score for mark in marks if mark}) <= 1
