"""What a pasted text holds, and how any form of it names its game and its date."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.rules import RULESETS, Ruleset
from games.scorebook.entries import Entries
from games.titles import TITLES

YEAR_FIRST_DATE = re.compile(r"\b([0-9]{4})[^\w\s]([0-9]{1,2})[^\w\s]([0-9]{1,2})\b")

Fact = TypeVar("Fact")


@dataclass(frozen=True)
class PastedGame:
    """`titles` holds the lines that were passed over as a title."""

    ruleset: Ruleset
    bowlers: list[tuple[str, Entries]]
    bowled_on: date | None
    titles: list[str] = field(default_factory=list)


def letters_of(text: str) -> str:
    """Only its letters, so that "Five pin" and "FIVE-PIN" are alike."""
    return "".join(filter(str.isalpha, text.casefold()))


def game_called(name: str) -> Ruleset | None:
    for key, ruleset in RULESETS.items():
        if letters_of(name) in (letters_of(key), letters_of(str(TITLES[key]))):
            return ruleset
    return None


def read_game(name: str) -> Ruleset:
    if ruleset := game_called(name):
        return ruleset
    problem = _("“%(name)s” is not a game that the scorebook knows. It has %(games)s.")
    raise ValidationError(problem % {"name": name, "games": ", ".join(RULESETS)})


def read_date(text: str) -> date:
    """The year must come first, since 01/02/2026 is a different day on each side of the Atlantic."""
    match = YEAR_FIRST_DATE.fullmatch(text.strip())
    try:
        return date(*map(int, match.groups() if match else (0, 0, 0)))
    except ValueError as error:
        problem = _("Write the date “%s” as year, month and day, as in 2026-03-21.")
        raise ValidationError(problem % text.strip()) from error


def agreed(facts: Collection[Fact]) -> Fact | None:
    """The game or the date that the text gives, however often it does."""
    if len(set(facts)) > 1:
        raise ValidationError(_("This names more than one game or date. Paste one card at a time."))
    return next(iter(facts), None)
