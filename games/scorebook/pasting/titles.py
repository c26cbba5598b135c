"""The lines of a pasted text that are not cards: an export's heading, and the titles that people add."""

import re
from datetime import date
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.rules import Ruleset
from games.rules.symbols import plainly
from games.scorebook.pasting.pasted import YEAR_FIRST_DATE, game_called, letters_of, read_date, read_game
from games.titles import TITLES

HEADING = re.compile(r"#?\s*(?P<source>self\W?reported )?(?P<game>[^,:]+)(,(?P<date>[^:]*))?", re.IGNORECASE)
DATE_OR_TIME = re.compile(r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|\b\d{1,2}:\d\d\b")
# Two letters running, of which one is in no mark.
WORD = re.compile(r"[^\W\d_XFGS][^\W\d_]|[^\W\d_][^\W\d_XFGS]")
# A strike, a spare, a miss, two open frames or a total.
MARKS = re.compile(r"\bX+\b|\dX|X\d|\d/(?!\d+\b)|\d-(?!\w)|\b\d\d \d\d\b|\b\d{3}\b")
UNDERLINE = re.compile(r"[-=_*]{3,}")


class Heading(NamedTuple):
    ruleset: Ruleset
    bowled_on: date | None


def read_heading(line: str) -> Heading | None:
    """What a line such as `# Self-reported world, 2026-03-03` says, or None for any other line."""
    match = HEADING.fullmatch(line)
    if not match or not (match["source"] or game_called(match["game"])):
        return None
    return Heading(read_game(match["game"].strip()), read_date(match["date"]) if match["date"] else None)


def is_prose(line: str) -> bool:
    """Whether it has words where a card would have its marks, and nothing that looks like one."""
    text = DATE_OR_TIME.sub(" ", plainly(line))
    after_name = text.rpartition(":")[2]
    is_only_a_date = text != plainly(line) and not after_name.strip()
    return is_only_a_date or (WORD.search(after_name) is not None and not MARKS.search(after_name))


def is_underline(line: str) -> bool:
    return UNDERLINE.fullmatch(plainly(line)) is not None


def dates_in(titles: list[str]) -> list[date]:
    return [read_date(found[0]) for title in titles for found in YEAR_FIRST_DATE.finditer(title)]


def check_game_named(titles: list[str], chosen: Ruleset) -> None:
    """A title may name the game, or only the alley, so a difference is for the reader to settle."""
    letters = letters_of(" ".join(titles))
    named = [title for title in TITLES.values() if letters_of(str(title)) in letters]
    if named and TITLES[chosen.name] not in named:
        problem = _(
            "The title says %(named)s, and %(chosen)s is chosen. Change the game, or take out the title."
        )
        raise ValidationError(problem % {"named": named[0], "chosen": TITLES[chosen.name]})
