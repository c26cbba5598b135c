"""Reads bowlers and their qualifying games from a table: a row for each bowler, or for each game."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from statistics import fmean

from django.utils.translation import gettext as _

from games.core.spreadsheets.cells import PRECISION, decimal_number, folded
from games.core.spreadsheets.errors import RowLocation
from games.core.spreadsheets.headings import NUMBER, Column
from games.core.spreadsheets.records import Record
from games.core.spreadsheets.review import Review
from games.rules import RULESETS
from leagues.core.names import normalize_name
from leagues.importing.reader.words import mark_in
from leagues.moving_in import columns as roster
from leagues.scoring.marks import Mark
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.cells import Cell, checked_mark

# More than a tournament can have, so that a game too many is an error and is not passed over.
GAME_NUMBERS = range(1, 25)


def game_column(number: int) -> Column:
    after = f"(scratch|qualifying)?(game|gm|g|q|score){NUMBER}?0?{number}(score|scratch)?"
    return Column(f"game-{number}", f"Game {number}", (after, f"{number}(st|nd|rd|th)(game|gm)?"))


_ROSTER = {column.key: column for column in roster.COLUMNS}
BOWLER = Column("bowler", "Bowler", (*_ROSTER["bowler"].synonyms, "(entrant|competitor)s?(name)?"))
AVERAGE = Column("average", "Average", (*_ROSTER["entering_average"].synonyms, f"league{roster.AVERAGE}"))
WITHDRAWN = Column("withdrawn", "Withdrawn", ("withdrew|wd",))
COLUMNS = (
    BOWLER,
    AVERAGE,
    *map(game_column, GAME_NUMBERS),
    WITHDRAWN,
    _ROSTER["first_name"],
    _ROSTER["last_name"],
    Column("game", "Game", (f"(game|gm){NUMBER}?",)),
    Column("score", "Score", ("(game|scratch)score", "pins|pinfall")),
)
# What a results sheet has among its names.
LABEL = re.compile(
    rf"(field|game)?{roster.AVERAGE}s?|(high|low)(est)?(game|score|series)s?|(the)?cut(line|off)?"
    r"|(wo)?mens?|ladies|(squad|division)([a-z]|[0-9]+)"
)


@dataclass
class ListedEntry:
    """What a file says of one bowler. `row` is the first that names them."""

    row: RowLocation
    name: str
    average: int | None = None
    games: dict[int, Mark] = field(default_factory=dict)
    has_withdrawn: bool = False


def read_entries(review: Review, tournament: Tournament) -> list[ListedEntry]:
    """List a file's bowlers in its order. What cannot be read becomes an error of the review."""
    listed: dict[str, ListedEntry] = {}
    for record in review.records:
        with review.row(record.row):
            name = _name_in(record)
            if LABEL.fullmatch(folded(name)):
                review.records.unread.append(name)
                continue
            entry = listed.setdefault(normalize_name(name), ListedEntry(record.row, name))
            if entry.row != record.row and entry.row.tab == record.row.tab and "game" not in record:
                problem = _("%(name)s is in row %(row)d too. If this is somebody else, add an initial.")
                raise ValueError(problem % {"name": name, "row": entry.row.number})
            _add_row(entry, record, tournament)
    if _are_own_averages(listed.values()) and _has_plain_average(review):
        review.warnings.append(
            _(
                "The averages were not read, since they are the averages of these games. "
                "If handicaps should come from them, head their column “Entering average”."
            )
        )
        return [replace(entry, average=None) for entry in listed.values()]
    return list(listed.values())


def _are_own_averages(entries: Iterable[ListedEntry]) -> bool:
    """Whether the averages were worked out from the games beside them. One bowler's may be so by chance."""
    fits = [
        abs(fmean(mark.score or 0 for mark in entry.games.values()) - entry.average) < 1
        for entry in entries
        if entry.average and entry.games
    ]
    return len(fits) > 1 and all(fits)


def _has_plain_average(review: Review) -> bool:
    headings = {folded(record.headings.get("average", "")) for record in review.records}
    return any(re.fullmatch(roster.AVERAGE, heading) for heading in headings)


def _name_in(record: Record) -> str:
    """Beside a column of first or last names, “Name” may hold the whole name or just its other half."""
    first, name, last = record["first_name"], record["bowler"], record["last_name"]
    if first and last and name:
        return name
    words = set(normalize_name(name).split())
    first, last = ("" if words >= set(normalize_name(part).split()) else part for part in (first, last))
    if not (name := " ".join(filter(None, (first, name, last)))):
        raise ValueError(_("Name the bowler, in a column with the heading “Bowler”."))
    return name


def _add_row(entry: ListedEntry, record: Record, tournament: Tournament) -> None:
    average = record.read("average", lambda text: _average(text, tournament))
    if average is not None and entry.average not in (None, average):
        raise ValueError(_("%s has two different averages.") % entry.name)
    entry.average = entry.average if average is None else average
    entry.has_withdrawn |= record.is_yes("withdrawn")
    for number, key in _score_keys(record, tournament).items():
        mark = checked_mark(tournament, entry.name, Cell(0, number), record.read(key, mark_in))
        facts = {"name": entry.name, "game": number, "games": tournament.games}
        if mark and number > tournament.games:
            raise ValueError(
                _("%(name)s has a game %(game)d, but qualifying ends with game %(games)d.") % facts
            )
        if mark and entry.games.setdefault(number, mark) != mark:
            raise ValueError(_("%(name)s has two different scores for game %(game)d.") % facts)


def _average(text: str, tournament: Tournament) -> int | None:
    """Drop any fraction, as a league does. A 0 stands for none, and must not earn the highest handicap."""
    return int(decimal_number(text, 0, RULESETS[tournament.ruleset].perfect_score, PRECISION)) or None


def _score_keys(record: Record, tournament: Tournament) -> dict[int, str]:
    """Find which of a row's columns holds each game."""
    if keys := {number: key for number in GAME_NUMBERS if (key := f"game-{number}") in record}:
        return keys
    if "score" not in record:
        return {1: "game"} if tournament.games == 1 else {}
    number = record.whole("game", 1) or (1 if tournament.games == 1 else None)
    if number is None and record["score"]:
        raise ValueError(_("Say which game this score is for, in a column with the heading “Game”."))
    return {number: "score"} if number else {}
