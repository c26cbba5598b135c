"""The lines of a pasted text that are not cards: an export's heading, and the titles that people add."""

import re
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.core.rulesets import RULESET_TITLES
from games.rules import Ruleset
from games.rules.symbols import LONG_DASHES, plainly
from games.scorebook.pasting.pasted import game_called, letters_of, read_game

HEADING = re.compile(
    r"#?\s*(?P<source>self\W?reported )?(?P<game>[^,;:]+)((?(source)[,;:]|,)(?P<date>[^:]*))?", re.IGNORECASE
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY, _YEAR, _STROKE = r"\d\d?(?:st|nd|rd|th)?", r"(?:19|20)\d\d", f"[-/.{LONG_DASHES}]"
# With its year in full, since 9/9/81 is also three frames.
DATE = re.compile(
    rf"\b(?:{_YEAR}{_STROKE}\d\d?{_STROKE}\d\d?|\d\d?{_STROKE}\d\d?{_STROKE}{_YEAR}"
    rf"|{_DAY}[- ]{_MONTH}[-, ]+{_YEAR}|{_MONTH} {_DAY},? {_YEAR})\b",
    re.IGNORECASE,
)
SHORT_DATE = re.compile(r"\b\d\d?([-/.])\d\d?\1\d\d\b")
TIME = re.compile(r"\b\d\d?:[0-5]\d\b")
# What tells `Week: 4` or `Lane 12` from a bowler.
TITLE_WORD = re.compile(
    r"\b(alley|cent(er|re)|date|event|game|lane|league|location|match|night|note|round|season|team|time|title"
    r"|tournament|venue|week)s?\b",
    re.IGNORECASE,
)
NAME_HEADINGS = ("bowler", "name", "player")
NAME_AND_COUNTS = re.compile(rf"(?!{_MONTH} \d\d?$)\D+( \d\d?)+", re.IGNORECASE)
# Two letters in a row, at least one of which is not used in marks.
WORD = re.compile(r"[^\W\d_XFGS][^\W\d_]|[^\W\d_][^\W\d_XFGS]")
# A strike, a spare, a miss, two open frames or a total.
MARKS = re.compile(r"\bX+\b|\dX|X\d|\d/(?!\d+\b)|\d-(?!\w)|\b\d\d \d\d\b|\b\d{3}\b")
UNDERLINE = re.compile(r"[-=_*]{3,}")


class Heading(NamedTuple):
    ruleset: Ruleset
    date: str


def read_heading(line: str) -> Heading | None:
    """What a line such as `# Self-reported world, 2026-03-03` says, or None for any other line."""
    match = HEADING.fullmatch(line)
    if not match or not (match["source"] or game_called(match["game"])):
        return None
    return Heading(read_game(match["game"].strip()), (match["date"] or "").strip())


def is_title(line: str) -> bool:
    """Whether a line is surely a title. `Ann: absent` and `Ann 95` are not, so that they get an error."""
    undated = TIME.sub(" ", DATE.sub(" ", line)).strip()
    label, colon, rest = undated.partition(":")
    is_labelled = TITLE_WORD.search(label) is not None
    if not colon:
        could_be_a_bowler = NAME_AND_COUNTS.fullmatch(line) and not is_labelled
        return not undated or (is_prose(undated) and not could_be_a_bowler)
    # `Week: 4` and `Week 4: Finals` are titles, and `Game 1: 7` is a card.
    if undated != line or TITLE_WORD.fullmatch(label.strip("# ")) or label.casefold() in NAME_HEADINGS:
        return not MARKS.search(SHORT_DATE.sub(" ", plainly(rest)))
    return is_labelled and is_prose(rest)


def is_prose(text: str) -> bool:
    """Whether it has words, and nothing that looks like a card's marks."""
    plain = SHORT_DATE.sub(" ", plainly(text))
    return WORD.search(plain) is not None and not MARKS.search(plain)


def is_underline(line: str) -> bool:
    return UNDERLINE.fullmatch(plainly(line)) is not None


def dates_in(titles: list[str]) -> list[str]:
    return [found[0] for title in titles for form in (DATE, SHORT_DATE) for found in form.finditer(title)]


def check_game_named(titles: list[str], chosen: Ruleset) -> None:
    """Refuse a title that names another game than the chosen one. It might only be the alley's name."""
    named = [name for name in RULESET_TITLES if any(_names_game(title, name) for title in titles)]
    if named and chosen.name not in named:
        problem = _(
            "The title says %(named)s, and %(chosen)s is chosen. Change the game, or take out the title."
        )
        raise ValidationError(
            problem % {"named": RULESET_TITLES[named[0]], "chosen": RULESET_TITLES[chosen.name]}
        )


def _names_game(title: str, name: str) -> bool:
    """Whether a title names a game, as `Game: world` and `No tap night` do, and `World Cup` does not."""
    spelled_out = r"\b" + r"\W*".join(letters_of(str(RULESET_TITLES[name])))
    is_its_subject = letters_of(title.rpartition(":")[2]) == letters_of(name)
    return is_its_subject or re.search(spelled_out, title, re.IGNORECASE) is not None
