"""Goes through a file's rows, and gathers what its preview must say: errors, questions and warnings."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from games.core.errors import Conflict, Invalid, NotFound
from games.core.spreadsheets.dates import AmbiguousDate, DateColumn, DateOrder, date_order_choices
from games.core.spreadsheets.errors import RowError, RowLocation
from games.core.spreadsheets.questions import Questions, Unanswered
from games.core.spreadsheets.records import Record, Records
from games.translation import gettext as _

DATE_ORDER_KEY = "answer-dates"


class Review:
    """What has been found in a file so far. `refusal` is an error of the whole file, and not of one row."""

    def __init__(self, records: Records, questions: Questions) -> None:
        self.records, self.questions = records, questions
        self.row_errors = set(records.errors)
        self.refusal = ""
        self.warnings: list[str] = []
        self._dates: dict[tuple[str, DateOrder | None], DateColumn] = {}

    @contextmanager
    def row(self, row: RowLocation) -> Iterator[None]:
        """Deal with one row. A ValueError or a refusal becomes that row's error, and the import goes on."""
        try:
            yield
        except Unanswered:
            pass
        except ValueError as error:
            self.row_errors.add(RowError(row, str(error)))
        except (Conflict, Invalid, NotFound) as refusal:
            self.row_errors.add(RowError(row, refusal.detail))

    def date(self, record: Record, key: str) -> datetime.date | None:
        """Read a date. If nothing in its column shows whether the day or the month comes first, ask."""
        return record.read(key, lambda text: self._read_date(record.row, key, text))

    def _read_date(
        self, row: RowLocation, key: str, text: str, order: DateOrder | None = None
    ) -> datetime.date:
        if (key, order) not in self._dates:
            self._dates[key, order] = DateColumn((record[key] for record in self.records), order)
        try:
            return self._dates[key, order].read(text)
        except AmbiguousDate:
            question = _("How does this spreadsheet write dates?")
            answer = self.questions.ask(row, question, date_order_choices(), DATE_ORDER_KEY)
            return self._read_date(row, key, text, DateOrder(answer))

    @property
    def errors(self) -> list[str]:
        return [*map(str, sorted(self.row_errors)), *filter(None, [self.refusal])]

    @property
    def is_settled(self) -> bool:
        return not (self.row_errors or self.refusal) and all(question.answer for question in self.questions)
