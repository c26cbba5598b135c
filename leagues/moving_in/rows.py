"""Reads what one row of a roster says about its bowler and its team.

An empty cell says nothing, and so leaves what the league has. The word “none” clears it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from games.core.spreadsheets.cells import DASHES, PRECISION, decimal_number, whole_number, yes_or_no
from games.core.spreadsheets.errors import RowLocation
from games.core.spreadsheets.records import Record
from leagues.rosters import identity
from leagues.rosters.starting_figures import BOWLER_FIGURES, MAX_POINTS, MAX_TEAM_PINS, TEAM_FIGURES

CLEAR = "none"
SUFFIX = re.compile(r"([js]r|i{2,3}|iv)\.?", re.IGNORECASE)
BOOK_MARK = re.compile(r"^bk? ?", re.IGNORECASE)
NO_FIGURE_YET = frozenset({"new", "tbd", "tba"})
ROUNDED_BY_EXCEL = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


@dataclass(eq=False)
class ListedTeam:
    """A team as a file gives it. `row` is the first that names it."""

    row: RowLocation
    name: str
    number: int | None
    figures: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class ListedBowler:
    """A bowler as a file gives them. None means that it does not say, and "" that there is none."""

    row: RowLocation
    name: str
    last_name: str | None
    membership_number: str | None
    group: str | None
    figures: dict[str, int | None]
    entry: int | None
    # With no team they are a substitute, unless the file has no column for teams.
    is_placed: bool = False
    team: ListedTeam | None = None
    position: int | None = None
    is_captain: bool | None = None


def read_bowler(record: Record, highest: dict[str, int]) -> ListedBowler:
    name, last_name = names_in(record)
    check_length(name)
    identity.check_last_name(last_name, name)
    keys = {figure: figure for figure in BOWLER_FIGURES}
    if _is_own_scratch(record):
        keys["pins_so_far"] = "scratch_pins"
    figures = {}
    for figure, blank in BOWLER_FIGURES.items():
        parse = partial(_average if figure.endswith("average") else whole_number, highest=highest[figure])
        if _has_figure(record, keys[figure]):
            value = _figure(record, keys[figure], parse, blank)
            # League software prints 0 for an average or a high score that a bowler does not have.
            if value != 0 or blank == 0:
                figures[figure] = value
    number = record.read("membership_number", _membership_number)
    group = record.read("group", _cleared)
    return ListedBowler(record.row, name, last_name or None, number, group, figures, record.whole("entry"))


def read_team_figures(record: Record, *, is_own_row: bool) -> dict[str, Any]:
    """Read a team's figures. On a row with no bowler, a plain “Pins” is the team's."""
    keys = {figure: f"team_{figure}" for figure in TEAM_FIGURES}
    if is_own_row and not record["team_pins_so_far"]:
        keys["pins_so_far"] = "pins_so_far"
    if not (record["team_scratch_pins_so_far"] or (_is_own_scratch(record) and not is_own_row)):
        keys["scratch_pins_so_far"] = "scratch_pins"
    points, pins = partial(decimal_number, highest=MAX_POINTS), partial(whole_number, highest=MAX_TEAM_PINS)
    parsers: tuple[Callable[[str], Any], ...] = points, points, pins, pins, yes_or_no
    return {
        figure: _figure(record, keys[figure], parse, blank)
        for (figure, blank), parse in zip(TEAM_FIGURES.items(), parsers, strict=True)
        if _has_figure(record, keys[figure])
    }


def names_in(record: Record) -> tuple[str, str]:
    """Return a row's whole name, and its last name if the row shows which part that is."""
    name, first, last = (
        record[key].strip(DASHES) and record[key] for key in ("bowler", "first_name", "last_name")
    )
    if not name:
        return f"{first} {last}".strip(), last
    before, _comma, after = (part.strip() for part in name.partition(","))
    is_last_first = before and after and "," not in after and not SUFFIX.fullmatch(after)
    # An exported name is already as the league spells it.
    if is_last_first and not record["entry"]:
        return f"{after} {before}", last or before
    # Beside a column of last names, “Name” may hold first names.
    is_first = last and " " not in name and not identity.is_part_of(last, name)
    return f"{name} {last}" if is_first else name, last


def check_length(name: str) -> None:
    if len(name) > identity.MAX_NAME_LENGTH:
        raise ValueError(_("A name can have up to %d characters.") % identity.MAX_NAME_LENGTH)


def _is_own_scratch(record: Record) -> bool:
    """Whether “Scratch pins” is a bowler's, and not a team's."""
    return "games_so_far" in record and "pins_so_far" not in record


def _has_figure(record: Record, key: str) -> bool:
    return record.read(key, str) is not None and record[key].casefold() not in NO_FIGURE_YET


def _figure(record: Record, key: str, parse: Callable[[str], Any], blank: object) -> Any:
    return record.read(key, parse) if _cleared(record[key]) else blank


def _cleared(text: str) -> str:
    return "" if text.casefold() == CLEAR else text


def _average(text: str, highest: int) -> int:
    """Read 175, or a book average's bk175. Bowling drops an average's fraction."""
    return int(decimal_number(BOOK_MARK.sub("", text) or text, highest=highest, places=PRECISION))


def _membership_number(text: str) -> str:
    if ROUNDED_BY_EXCEL.fullmatch(text):
        raise ValueError(
            _("“%s” has lost its last digits. Format the column as text, and type it again.") % text
        )
    if len(text) > identity.MAX_MEMBERSHIP_NUMBER_LENGTH:
        raise ValueError(_("It can have up to %d characters.") % identity.MAX_MEMBERSHIP_NUMBER_LENGTH)
    return re.sub(r"^(\d+)[.,]00?$", r"\1", _cleared(text))
