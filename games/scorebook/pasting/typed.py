"""Reads a line for each bowler, such as `Ann: X 7/ 9-`. The text export is written so too."""

import re
from contextlib import suppress
from itertools import takewhile

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.rules import CardError, Ruleset
from games.rules.symbols import write_symbol
from games.scorebook.entries import Entries
from games.scorebook.lines import Line, entries_of
from games.scorebook.pasting.pasted import PastedGame, agreed
from games.scorebook.pasting.titles import (
    WORD,
    check_game_named,
    dates_in,
    is_prose,
    is_underline,
    read_heading,
)

TOTAL = re.compile(r"[1-9][0-9]{1,2}")
MARKS_AND_TOTAL = re.compile(r"(?P<marks>.*[^\s,|=(])[\s,|=(]+(?P<total>[0-9]{1,3})[\s|)]*")


def read_typed(text: str, chosen: Ruleset) -> PastedGame:
    lines = [_tidied(line) for line in text.splitlines() if line.strip()]
    headings = {line: heading for line in lines if (heading := read_heading(line))}
    titles, cards = _titles_and_cards([line for line in lines if line not in headings])
    heading = agreed(headings.values())
    if heading is None:
        check_game_named(titles, chosen)
    ruleset, day = heading or (chosen, None)
    bowlers = [_read_card(ruleset, seat, line, is_export=bool(heading)) for seat, line in enumerate(cards)]
    return PastedGame(ruleset, bowlers, day or agreed(dates_in(titles)), titles)


def _tidied(line: str) -> str:
    """A row that is copied from a spreadsheet has a tab after its name, where a typed one has a colon."""
    first, tab, rest = line.strip().partition("\t")
    has_a_name_cell = tab and ":" not in line and WORD.search(first.upper())
    return " ".join((f"{first}: {rest}" if has_a_name_cell else line).split())


def _titles_and_cards(lines: list[str]) -> tuple[list[str], list[str]]:
    """A title is prose above the first card, or a remark that begins with #."""
    if any(":" in line for line in lines):
        # Where cards have names, a row of dashes is no bowler's gutter balls.
        lines = [line for line in lines if not is_underline(line)]
    remarks = [line for line in lines if line.startswith("#") and (":" not in line or is_prose(line))]
    rest = [line for line in lines if line not in remarks]
    titles = list(takewhile(is_prose, rest))
    if titles == rest:
        return remarks, rest
    return remarks + titles, rest[len(titles) :]


def _read_card(ruleset: Ruleset, seat: int, text: str, *, is_export: bool) -> tuple[str, Entries]:
    name, colon, marks = (part.strip() for part in text.rpartition(":"))
    if not colon and WORD.search(text.partition(" ")[0].upper()):
        problem = _("Write “%s” as a name, a colon and the marks, as in “Ann: X 7/ 9-”.")
        raise ValidationError(problem % text[:30])
    name = name or _("Bowler %d") % (seat + 1)
    line = None
    with suppress(CardError):
        line = Line.from_text(ruleset, marks)
    is_as_exported = is_export and line is not None and line.as_text() == marks
    if _could_be_totals(marks, ruleset) and not is_as_exported:
        raise ValidationError(_question(name, marks, line))
    try:
        return name, entries_of(line or _read_with_total(ruleset, name, marks))
    except CardError as error:
        raise ValidationError(f"{name}: {error}") from error


def _could_be_totals(marks: str, ruleset: Ruleset) -> bool:
    """Whether it is one game's total, such as 187 or 81, or a series, such as 101 112 98.

    A number that one ball can count is a ball, and several numbers of two digits are open frames.
    """
    words = re.findall(r"[^\s,|]+", marks)
    totals = range(ruleset.layout.full_worth + 1, ruleset.perfect_score + 1)
    are_scores = all(TOTAL.fullmatch(word) and int(word) in totals for word in words)
    is_series = len(words) < ruleset.frames and any(len(word) == 3 for word in words)
    return are_scores and (len(words) == 1 or is_series)


def _question(name: str, marks: str, line: Line | None) -> str:
    question = _("%(name)s: is “%(marks)s” a total? A card needs every ball, as in “X 7/ 9-”.")
    question %= {"name": name, "marks": marks}
    if line is None:
        return question
    balls = ",".join(map(write_symbol, line.card.boxes))
    return " ".join([question, _("If these are balls, write “%s”.") % balls])


def _read_with_total(ruleset: Ruleset, name: str, marks: str) -> Line:
    """A finished card may be followed by its total, which must be right."""
    if match := MARKS_AND_TOTAL.fullmatch(marks):
        with suppress(CardError):
            line = Line.from_text(ruleset, match["marks"])
            if line.card.is_complete and line.card.total == int(match["total"]):
                return line
            if line.card.is_complete and len(match["total"]) == 3:
                problem = _("%(name)s: the marks add up to %(sum)d in %(game)s, not %(total)s.")
                facts = {"name": name, "sum": line.card.total, "game": ruleset.name, "total": match["total"]}
                raise ValidationError(problem % facts)
    return Line.from_text(ruleset, marks)
