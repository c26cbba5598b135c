"""Cuts a preview's long lists into pages. Choosing a page sends the file again, as an answer does."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.utils.html import escape
from django.utils.translation import gettext as _

from games.core.spreadsheets.questions import Question
from leagues.importing.actions import ScoreImport

T = TypeVar("T")

# A preview has at most three lists. A page holds a week of the largest league.
PAGE_BYTES = 60_000
# About what the template puts round a line, a question and one of its choices.
LINE_BYTES, QUESTION_BYTES, CHOICE_BYTES = 20, 700, 70


@dataclass(frozen=True)
class Pages(Generic[T]):
    """A list in pages, by their titles. `chosen` is the title that was posted in the field `name`."""

    name: str
    by_title: dict[str, list[T]]
    chosen: str
    # The page to show until one is chosen, if not the first.
    default: str = ""

    @property
    def shown(self) -> list[T]:
        title = self.chosen if self.chosen in self.by_title else self.default
        return self.by_title.get(title) or next(iter(self.by_title.values()), [])

    @property
    def has_more(self) -> bool:
        return len(self.by_title) > 1


def preview_pages(imported: ScoreImport, posted: Mapping[str, object]) -> dict[str, object]:
    """Give the preview's template its `errors`, `questions`, `changes` and `effects`."""

    def pages(name: str, by_title: dict[str, list[T]], default: str = "") -> Pages[T]:
        return Pages(f"{name}-page", by_title, str(posted.get(f"{name}-page", "")), default)

    asked = _numbered(list(imported.questions), _question_bytes)
    unanswered = (title for title, page in asked.items() if not all(each.answer for each in page))
    questions = pages("questions", asked, default=next(unanswered, ""))
    shown = {question.key for question in questions.shown}
    return {
        "errors": pages("errors", _numbered(imported.errors, _line_bytes)),
        "questions": questions,
        "other_answers": [each for each in imported.questions if each.answer and each.key not in shown],
        "changes": pages("changes", _changes(imported)),
        "effects": pages(
            "effects", _numbered(imported.recorded.effects if imported.recorded else [], _line_bytes)
        ),
    }


def _changes(imported: ScoreImport) -> dict[str, list[str]]:
    """List everything together if it fits. Otherwise, overwritten scores come first, then each week."""
    if not imported.recorded:
        return {}
    remarks = [
        *(_("New bowler: %(name)s") % {"name": name} for name in imported.new_bowlers),
        *imported.notes,
    ]
    everything = [*remarks, *imported.recorded.changes]
    if sum(map(_line_bytes, everything)) <= PAGE_BYTES:
        return {"": everything}
    sections = {
        _("Saved scores that change"): [line for edit in imported.edits for line in edit.overwritten()],
        _("New bowlers and notes"): remarks,
        **{str(edit.week): edit.changes() for edit in imported.edits},
    }
    by_title: dict[str, list[str]] = {}
    for section, lines in sections.items():
        numbered = _numbered(lines, _line_bytes)
        by_title |= {
            f"{section}, {part}" if len(numbered) > 1 else section: own for part, own in numbered.items()
        }
    return by_title


def _numbered(items: Sequence[T], size: Callable[[T], int]) -> dict[str, list[T]]:
    """Cut a list into pages with titles such as "1 to 800"."""
    pages, count = {}, 0
    for page in _filled(items, size):
        pages[_("%(first)d to %(last)d") % {"first": count + 1, "last": count + len(page)}] = page
        count += len(page)
    return pages


def _filled(items: Sequence[T], size: Callable[[T], int]) -> Iterator[list[T]]:
    page: list[T] = []
    room = PAGE_BYTES
    for item in items:
        needed = size(item)
        if page and needed > room:
            yield page
            page, room = [], PAGE_BYTES
        page.append(item)
        room -= needed
    if page:
        yield page


def _line_bytes(line: str) -> int:
    return LINE_BYTES + len(escape(line).encode())


def _question_bytes(question: Question) -> int:
    words = "".join([question.text, *question.choices.values()])
    return QUESTION_BYTES + CHOICE_BYTES * len(question.choices) + _line_bytes(words)
