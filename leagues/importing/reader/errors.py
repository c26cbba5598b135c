from dataclasses import dataclass


class UnreadableFile(Exception):
    """Nothing can be read from the file. The message says what to do about it."""


@dataclass(frozen=True, slots=True, order=True)
class RowLocation:
    """Where something stands in a file. The tab is named only in a workbook of several."""

    tab: str
    number: int

    def __str__(self) -> str:
        return f"{self.tab}, row {self.number}" if self.tab else f"Row {self.number}"


@dataclass(frozen=True, slots=True, order=True)
class RowError:
    row: RowLocation
    detail: str

    def __str__(self) -> str:
        return f"{self.row}: {self.detail}"
