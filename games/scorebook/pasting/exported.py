"""Reads the CSV and JSON exports back."""

import csv
import datetime
import io
import re
from itertools import zip_longest
from typing import Annotated

import pydantic
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.spreadsheets.formulas import unescape_formula
from games.rules import Ruleset
from games.rules.boxes import MISS
from games.rules.symbols import plainly
from games.scorebook.entries import ENTRY_PATTERN, Entries, blank_entries, fit
from games.scorebook.pasting.pasted import PastedGame, agreed, read_game, read_total

NEEDED_COLUMNS = ("Bowler", "Game", "Frame", "Ball 1", "Ball 2", "Ball 3")
CSV_HEADINGS = re.compile(r"^(?=.*\bBowler\b)(?=.*\bBall\s[123]\b)[^:\n]+$", re.IGNORECASE | re.MULTILINE)
# A spreadsheet saves commas or semicolons, and copies tabs.
SEPARATORS = ",;\t"


class ExportedSeat(pydantic.BaseModel):
    name: Annotated[str, pydantic.StringConstraints(pattern=r"^[^\x00]+$")]
    entries: Entries
    stated_total: int | None = None


class ExportedGame(pydantic.BaseModel):
    ruleset: str
    started_at: pydantic.AwareDatetime = pydantic.Field(ge=datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC))
    date: datetime.date | None = None
    seats: list[ExportedSeat]


def is_json(text: str) -> bool:
    return re.match(r'\s*\{\s*"', text) is not None


def is_csv(text: str) -> bool:
    return CSV_HEADINGS.search(text) is not None


def read_json(text: str) -> PastedGame:
    try:
        game = ExportedGame.model_validate_json(text)
        day = game.date or timezone.localdate(game.started_at)
    except (pydantic.ValidationError, OverflowError) as error:
        raise ValidationError(
            _("This is not the whole of a card's JSON export. Copy all of the file.")
        ) from error
    ruleset = read_game(game.ruleset)
    bowlers = [
        _checked(ruleset, seat.name, seat.entries if seat.stated_total is None else str(seat.stated_total))
        for seat in game.seats
    ]
    return PastedGame(ruleset, bowlers, [str(day)])


def read_csv(text: str) -> PastedGame:
    rows = _rows(text)
    ruleset = agreed([read_game(row["game"]) for row in rows])
    if ruleset is None:
        raise ValidationError(_("This has the headings of a card, and no frames under them."))
    cards: list[tuple[str, Entries | str]] = []
    begun: dict[str, tuple[Entries, set[int]]] = {}
    for row in rows:
        name = row["bowler"]
        if row["frame"].casefold() == "total" and not _balls(row):
            cards.append((name, row.get("running total", "")))
            continue
        number = _frame_number(row, ruleset)
        # Two bowlers may have one name, so a frame that comes again begins another card.
        if name not in begun or number in begun[name][1]:
            begun[name] = blank_entries(ruleset), set()
            cards.append((name, begun[name][0]))
        entries, numbers = begun[name]
        entries[number - 1] = _balls(row)
        numbers.add(number)
    bowlers = [_checked(ruleset, name, score) for name, score in cards]
    return PastedGame(ruleset, bowlers, [row["date"] for row in rows if row.get("date")])


def _rows(text: str) -> list[dict[str, str]]:
    """Each row that is not blank, by its columns' headings in lower case."""
    found = CSV_HEADINGS.search(text)
    assert found
    lines = io.StringIO(text[found.start() :], newline="")
    table = csv.reader(lines, delimiter=max(SEPARATORS, key=found[0].count), skipinitialspace=True)
    headings, *rows = ([unescape_formula(" ".join(cell.split())) for cell in row] for row in table)
    keys = [heading.casefold() for heading in headings]
    if missing := [column for column in NEEDED_COLUMNS if column.casefold() not in keys]:
        raise ValidationError(_("This lacks some columns of a card's CSV export: %s.") % ", ".join(missing))
    return [dict(zip_longest(keys, row, fillvalue="")) for row in rows if any(row)]


def _frame_number(row: dict[str, str], ruleset: Ruleset) -> int:
    written = row["frame"]
    if written not in map(str, range(1, ruleset.frames + 1)):
        raise ValidationError(
            _("%(name)s: there is no frame “%(frame)s”.") % {"name": row["bowler"], "frame": written}
        )
    return int(written)


def _balls(row: dict[str, str]) -> list[str]:
    """The row's balls. An empty cell before a ball is kept, so that `_checked` refuses it."""
    balls = [re.sub("^0", MISS, plainly(row[f"ball {number}"])) for number in (1, 2, 3)]
    while balls and not balls[-1]:
        balls.pop()
    return balls


def _checked(ruleset: Ruleset, name: str, score: Entries | str) -> tuple[str, Entries | int]:
    """Return a bowler's tidied name with their entries or total, or raise ValidationError."""
    if not (name := " ".join(name.split())):
        raise ValidationError(_("A bowler has no name."))
    if isinstance(score, str):
        return name, read_total(ruleset, name, score)
    _check_entries(ruleset, name, score)
    return name, score


def _check_entries(ruleset: Ruleset, name: str, entries: Entries) -> None:
    if len(entries) != ruleset.frames:
        raise ValidationError(
            _("%(name)s: a game has %(frames)d frames.") % {"name": name, "frames": ruleset.frames}
        )
    for number, balls in enumerate(entries, 1):
        for ball in balls:
            if not re.fullmatch(ENTRY_PATTERN, ball):
                problem = _("%(name)s, frame %(frame)d: “%(ball)s” is not a ball.")
                raise ValidationError(problem % {"name": name, "frame": number, "ball": ball})
        if error := fit(ruleset, number, balls)[1]:
            raise ValidationError(f"{name}: {error}")
