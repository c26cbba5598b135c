"""Takes a person's names out of text that other people wrote or still need."""

import re
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet


class Scrubber:
    """Replaces whole names only, and leaves those of other people: "Ann" is not in "Anna" or "Ann Lee".

    Letter case is ignored, except that a name given with a capital is not a plain word: "will" is not Will.
    """

    def __init__(self, names: Iterable[str], replacement: str, *, others: Iterable[str] = ()) -> None:
        # A name with no letter identifies nobody, and would take scores with it.
        self.names = {name for name in names if any(map(str.isalpha, name))}
        self.replacement = replacement
        self.others = {name.casefold() for name in (*others, replacement)}
        longest_first = sorted({*self.names, *others, replacement}, key=len, reverse=True)
        # A dot or a hyphen between letters is part of a name, as in "ann.lee".
        either = "|".join(map(re.escape, longest_first))
        self.pattern = re.compile(rf"(?<!\w)(?<!\w[.-])(?:{either})(?![.-]?\w)", re.IGNORECASE)

    def scrubbed(self, text: str) -> str:
        return self.pattern.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        found = match[0]
        is_plain_word = found.isalpha() and found.islower() and found not in self.names
        return found if is_plain_word or found.casefold() in self.others else self.replacement

    def scrub(self, rows: QuerySet[Any], *columns: str) -> None:
        """Rewrite columns that hold text, or lists of lines."""
        for row in rows:
            changed = {}
            for column in columns:
                old, max_length = getattr(row, column), row._meta.get_field(column).max_length
                new = self.scrubbed(old)[:max_length] if isinstance(old, str) else [*map(self.scrubbed, old)]
                if new != old:
                    changed[column] = new
            if changed:
                rows.model._base_manager.filter(pk=row.pk).update(**changed)

    def scrub_matching(self, rows: QuerySet[Any], *columns: str) -> None:
        """Scrub a table of the whole site, having the database first find the few rows that hold a name."""
        tests = [Q((f"{column}__icontains", name)) for column in columns for name in self.names]
        self.scrub(rows.filter(reduce(or_, tests, Q(pk__in=[]))), *columns)
