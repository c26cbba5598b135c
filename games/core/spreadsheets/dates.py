"""Reads dates as people write them. One that can be read two ways is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from enum import StrEnum

from dateutil import parser

from games.translation import gettext as _

EXCEL_DAY_ZERO = date(1899, 12, 30)
# A part that the text leaves out comes from the default, and so differs between the two.
DEFAULTS = (datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-03"))


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def date_order_choices() -> dict[str, str]:
    return {
        DateOrder.MONTH_FIRST.value: _("Month first: 12/31"),
        DateOrder.DAY_FIRST.value: _("Day first: 31/12"),
    }


class AmbiguousDate(ValueError):
    """The date is valid both day first and month first, and nothing says which is meant."""


def readings_of(text: str) -> dict[DateOrder, date]:
    """Return the date that the text means in each order, leaving out an order in which it is no date."""
    if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text):
        return dict.fromkeys(DateOrder, EXCEL_DAY_ZERO + timedelta(days=int(float(text))))
    figures = re.search(r"(?<![\d:])(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)(?![\d:])", text)
    if figures and not re.match(r"\D*\d{4}", text):
        first, second, year = map(int, figures.groups())
        readings = {}
        for order, month, day in (DateOrder.DAY_FIRST, second, first), (DateOrder.MONTH_FIRST, first, second):
            with suppress(ValueError):
                readings[order] = date(_full_year(year), month, day)
        return readings
    if re.search(r"\d{4}|[A-Za-z]{3}", text) and not re.fullmatch(r"\d{6}", text):
        with suppress(ValueError, ArithmeticError):
            (only,) = {parser.parse(text, default=default, ignoretz=True).date() for default in DEFAULTS}
            return dict.fromkeys(DateOrder, only)
    return {}


def _full_year(year: int) -> int:
    """Read 69 to 99 as years of the last century, as `strptime` does."""
    return year if year >= 100 else year + (1900 if year >= 69 else 2000)


class DateColumn:
    """Reads a column of dates in one order: the one stated, or else the only one that its dates allow."""

    def __init__(self, texts: Iterable[str], stated: DateOrder | None) -> None:
        self.readings = {text: readings_of(text) for text in set(texts)}
        shown = {order for found in self.readings.values() if len(found) == 1 for order in found}
        self.order = stated or (shown.pop() if len(shown) == 1 else None)

    def read(self, text: str) -> date:
        readings = self.readings[text]
        dates = [day for order, day in readings.items() if self.order in (None, order)]
        if not readings:
            raise ValueError(_("“%s” is not a whole date. Write it like 2026-09-22.") % text)
        if not dates and self.order == DateOrder.DAY_FIRST:
            raise ValueError(_("“%s” is not a day-first date. Write it like 2026-09-22.") % text)
        if not dates:
            raise ValueError(_("“%s” is not a month-first date. Write it like 2026-09-22.") % text)
        if len(set(dates)) > 1:
            one, other = (f"{day.day} {day:%B %Y}" for day in dates)
            why = _("“%(text)s” could be %(one)s or %(other)s. Say whether the day or the month comes first.")
            raise AmbiguousDate(why % {"text": text, "one": one, "other": other})
        return dates[0]
