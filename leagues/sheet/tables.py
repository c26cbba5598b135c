from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.matches import format_points

Value = str | int | Fraction | None


class Cell(NamedTuple):
    value: Value
    # An online game's table. Every other figure leads to its row's working.
    replay: str = ""
    is_provisional: bool = False

    @property
    def text(self) -> str:
        if self.value is None:
            return ""
        return format_points(self.value) if isinstance(self.value, Fraction) else str(self.value)


class SheetRow(NamedTuple):
    cells: list[Cell]
    working: str = ""
    is_total: bool = False


@dataclass(frozen=True, slots=True)
class SheetTable:
    title: str
    header: list[str]
    rows: list[SheetRow]
    # The columns that hold words. The first of them names its row, and the rest of the table is figures.
    words: tuple[int, ...] = (0,)
    note: str = ""


def row(*values: Value | Cell, working: str = "", is_total: bool = False) -> SheetRow:
    return SheetRow(
        [value if isinstance(value, Cell) else Cell(value) for value in values], working, is_total
    )
