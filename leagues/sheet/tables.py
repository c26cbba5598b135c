from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.points import written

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
        return written(self.value) if isinstance(self.value, Fraction) else str(self.value)


class Row(NamedTuple):
    cells: list[Cell]
    working: str = ""
    is_total: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: list[str]
    rows: list[Row]
    # The columns that hold words. The first of them names its row, and the rest of the table is figures.
    words: tuple[int, ...] = (0,)
    note: str = ""


def row(*values: Value | Cell, working: str = "", is_total: bool = False) -> Row:
    return Row([value if isinstance(value, Cell) else Cell(value) for value in values], working, is_total)
