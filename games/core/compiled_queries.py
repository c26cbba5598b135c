"""Lets the ORM write a query's SQL once, for the few queries that every ball makes.

Building and compiling one takes several times as long as running it. This leans on Django's SQL compiler,
which is not public. Remove it when the ORM can reuse a query with new parameters.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

_Row = TypeVar("_Row")
_Compiled = tuple[Any, Any, str, tuple[object, ...]]

_PLACEHOLDER = "<the key>"


class CompiledQuery(Generic[_Row]):
    """Decorates a function from a text key to a queryset. A call runs that query, and lists its rows.

    The function itself is called only once for each kind of database, so nothing but the key may vary.
    No row is cached.
    """

    def __init__(self, build: Callable[[str], QuerySet[Any, _Row]]) -> None:
        self.build = build
        self.by_vendor: dict[str, _Compiled] = {}

    def _compile(self) -> _Compiled:
        queryset = self.build(_PLACEHOLDER)
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        if _PLACEHOLDER not in parameters:
            raise ValueError(f"{self.build.__name__} must pass its key to the database unchanged.")
        return queryset, compiler, sql, tuple(parameters)

    def __call__(self, key: str) -> list[_Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        # A thread may swap in SQLite, as an import's rehearsal does, and SQLite's SQL locks no row.
        if connection.vendor not in self.by_vendor:
            self.by_vendor[connection.vendor] = self._compile()
        template, compiled, sql, parameters = self.by_vendor[connection.vendor]
        # Threads share what was compiled, so each call changes only copies.
        query, compiler = copy(template.query), copy(compiled)
        compiler.connection = connection
        compiler.as_sql = lambda: (sql, [key if each == _PLACEHOLDER else each for each in parameters])
        query.get_compiler = lambda *_args, **_options: compiler
        queryset: QuerySet[Any] = QuerySet(template.model, query)
        return list(template._iterable_class(queryset))
