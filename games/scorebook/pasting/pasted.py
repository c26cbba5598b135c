"""What a pasted text holds, and how any form of it names its game and its date."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.core.rulesets import RULESET_TITLES
from games.core.spreadsheets.dates import readings_of
from games.rules import RULESETS, Ruleset
from games.rules.symbols import LONG_DASHES
from games.scorebook.entries import Entries

Fact = TypeVar("Fact")


@dataclass(frozen=True)
class PastedGame:
    """`dates` holds the text's dates as they are written, and `titles` the lines that were passed over."""

    ruleset: Ruleset
    bowlers: list[tuple[str, Entries]]
    dates: list[str]
    titles: list[str] = field(default_factory=list)

    def read_date(self) -> date | None:
        """Raises ValidationError, unless the text gives one clear date or none."""
        return agreed([_read_date(text) for text in set(self.dates)])


def letters_of(text: str) -> str:
    """Only its letters, so that "Five pin" and "FIVE-PIN" are alike."""
    return "".join(filter(str.isalpha, text.casefold()))


def game_called(name: str) -> Ruleset | None:
    for key, ruleset in RULESETS.items():
        if letters_of(name) in (letters_of(key), letters_of(str(RULESET_TITLES[key]))):
            return ruleset
    return None


def read_game(name: str) -> Ruleset:
    if ruleset := game_called(name):
        return ruleset
    problem = _("“%(name)s” is not a game that the scorebook knows. It has %(games)s.")
    raise ValidationError(problem % {"name": name, "games": ", ".join(RULESETS)})


def _read_date(text: str) -> date:
    """However a spreadsheet has spelled it. 3/4/2026 is another day on each side of the Atlantic."""
    text = re.sub(f"[{LONG_DASHES}]", "-", text.strip())
    days = sorted(set(readings_of(text).values()))
    if len(days) == 1:
        return days[0]
    if not days:
        raise ValidationError(_("“%s” is not a date. Mend it, or fill in Date below.") % text)
    first, second = map(date_format, days)
    problem = _("“%(text)s” could be %(first)s or %(second)s. Fill in Date below.")
    raise ValidationError(problem % {"text": text, "first": first, "second": second})


def agreed(facts: Collection[Fact]) -> Fact | None:
    """The game or the date that the text gives, however often it does."""
    if len(set(facts)) > 1:
        raise ValidationError(_("This names more than one game or date. Paste one card at a time."))
    return next(iter(facts), None)
