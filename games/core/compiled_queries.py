"""Lets the ORM write a query's SQL once, for the few queries that every ball makes.

Building and compiling one takes several times as long as running it. This leans on Django's SQL compiler,
which is not public. Remove it when the ORM can reuse a query with new parameters.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet
from django.db.models.query import get_related_populators

from games.core.database import prepared_statements

_Row = TypeVar("_Row")

_PLACEHOLDER = "<the key>"


class CompiledQuery(Generic[_Row]):
    """Decorates a function from a text key to a queryset. A call runs that query, and lists its rows.

    The function itself is called only once for each kind of database, so nothing but the key may vary.
    The queryset gives models, or is a `values_list`. No row is cached.
    """

    def __init__(self, build: Callable[[str], QuerySet[Any, _Row]]) -> None:
        self.build = build
        self.by_vendor: dict[str, _Statement] = {}

    def __call__(self, key: str) -> list[_Row]:
        # A thread may swap in SQLite, as an import's rehearsal does, and SQLite's SQL locks no row.
        if (vendor := connection.vendor) not in self.by_vendor:
            self.by_vendor[vendor] = _Statement(self.build(_PLACEHOLDER))
        return self.by_vendor[vendor].run(key)


class _Statement:
    """A queryset's SQL, and all that the ORM works out to turn its rows into Python's values."""

    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        if _PLACEHOLDER not in self.parameters:
            raise ValueError("A compiled query must pass its key to the database unchanged.")
        columns = [column for column, *_ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)
        self.model = None if queryset.query.values_select else queryset.model
        layout = self.compiler.klass_info
        self.own_columns = slice(layout["select_fields"][0], layout["select_fields"][-1] + 1)
        self.field_names = [column.target.attname for column in columns[self.own_columns]]
        # The type stubs are for a later Django, in which this takes one more argument.
        self.relations = get_related_populators(layout, self.compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def run(self, key: str) -> list[Any]:
        with prepared_statements(), connection.cursor() as cursor:
            cursor.execute(self.sql, [key if each == _PLACEHOLDER else each for each in self.parameters])
            rows = cursor.fetchall()
        return [self._read(row) for row in self.compiler.apply_converters(rows, self.converters)]

    def _read(self, row: Sequence[Any]) -> Any:
        if self.model is None:
            return tuple(row)
        instance = self.model.from_db(DEFAULT_DB_ALIAS, self.field_names, row[self.own_columns])
        for relation in self.relations:
            relation.populate(row, instance)
        for name, column in self.compiler.annotation_col_map.items():
            setattr(instance, name, row[column])
        return instance
