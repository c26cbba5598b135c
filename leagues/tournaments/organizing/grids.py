"""The grids in which scores are typed: what each cell shows, and what a posted grid says."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qsl

from leagues.tournaments.draws.finals import DrawnMatch
from leagues.tournaments.draws.matches import THE_GAME
from leagues.tournaments.draws.qualifying import Block
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, FinalsMatch
from leagues.tournaments.organizing.actions.scores import Typing, last_cell_number
from leagues.tournaments.organizing.cells import Cell, mark_of
from leagues.tournaments.organizing.sheets import MatchBox, match_boxes

FIELD = re.compile(r"score-([0-9]{1,18})-([0-9]{1,18})-([0-9]{1,3})")


def typing_in(posted: Mapping[str, object]) -> dict[Cell, Typing]:
    """Find the cells that were changed. The others are left out, so another tab's scores stay.

    The page's script packs its fields into `cells`, as a query string.
    """
    fields = dict(posted.items()) | dict(parse_qsl(str(posted.get("cells", "")), keep_blank_values=True))
    typed = {}
    for name, text in fields.items():
        if found := FIELD.fullmatch(name):
            match_id, entry_id, number = map(int, found.groups())
            typing = Typing(str(text).strip(), str(fields.get(f"seen-{name}", "")))
            if typing.text != typing.seen:
                typed[Cell(entry_id, number, match_id or None)] = typing
    return typed


@dataclass(frozen=True, slots=True)
class ShownCell:
    cell: Cell
    name: str
    text: str
    stored: str
    problem: str


@dataclass(frozen=True, slots=True)
class QualifyingRow:
    entry: Entry
    block: Block
    cells: list[ShownCell]


@dataclass(frozen=True, slots=True)
class MatchGrid:
    """A match's game and roll-offs, a row for each, with a cell for each of its bowlers."""

    box: MatchBox
    rows: list[list[ShownCell]]

    @property
    def has_pins(self) -> bool:
        return any(line.pins is not None for line in self.box.lines)


@dataclass(frozen=True)
class Grid:
    """Draws the stored scores, with any typing that is not saved yet laid over them."""

    loaded: LoadedTournament
    typed: Mapping[Cell, Typing] = field(default_factory=dict)
    problems: Mapping[Cell, str] = field(default_factory=dict)

    def qualifying_rows(self) -> list[QualifyingRow]:
        loaded = self.loaded
        return [
            QualifyingRow(entry, loaded.block_of(pk), [self._shown(Cell(pk, n)) for n in loaded.game_numbers])
            for pk, entry in loaded.entries.items()
        ]

    @cached_property
    def matches(self) -> list[MatchGrid]:
        """List the matches that take scores: those still to be decided, and then the latest round first."""
        boxes = [box for box in match_boxes(self.loaded) if box.drawn.verdict]
        boxes.sort(key=lambda box: (box.drawn.is_over, -box.drawn.slot.round if box.drawn.is_over else 0))
        return [MatchGrid(box, rows) for box in boxes if (rows := self._match_rows(box.drawn))]

    def _match_rows(self, drawn: DrawnMatch) -> list[list[ShownCell]]:
        match = self.loaded.stored_match(drawn)
        if match is None:
            return []
        entries = [berth.entry for berth in drawn.berths if berth.entry]
        return [
            [self._shown(Cell(entry_id, number, match.pk), match) for entry_id in entries]
            for number in range(THE_GAME, last_cell_number(self.loaded, match.pk) + 1)
        ]

    def _shown(self, cell: Cell, match: FinalsMatch | None = None) -> ShownCell:
        scores = self.loaded.scores_of(cell.entry_id, match)
        stored = str(mark_of(scores.get(cell.number)) or "")
        text = self.typed[cell].text if cell in self.typed else stored
        return ShownCell(
            cell, self.loaded.entries[cell.entry_id].name, text, stored, self.problems.get(cell, "")
        )
