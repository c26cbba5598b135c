"""Reads and writes many rows as plain tuples. Model instances cost ten times as much."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from django.db import connection
from django.db.models import BooleanField, CharField, ForeignKey, IntegerField, Model, QuerySet

from games.core.id_batches import batches

# The values of a model's concrete fields, in order. The first is its primary key.
Row = tuple[Any, ...]

# The most that any SQLite takes in one statement.
MAX_PARAMETERS = 999
STORED_AS_THEY_ARE = (BooleanField, CharField, ForeignKey, IntegerField)


def read_rows(rows: QuerySet[Any]) -> dict[Any, Row]:
    """Load some rows, by primary key."""
    columns = [field.attname for field in rows.model._meta.concrete_fields]
    return {row[0]: row for row in rows.order_by("pk").values_list(*columns)}


def insert_rows(model: type[Model], rows: Iterable[Row]) -> None:
    """Insert rows under the primary keys that they have."""
    with connection.cursor() as cursor:
        for statement, parameters in _inserts(model, rows, first_column=0):
            cursor.execute(statement, parameters)


def insert_new_rows(model: type[Model], rows: Iterable[Row]) -> list[int]:
    """Insert rows under keys that the database chooses. Return those, in the order of the rows."""
    keys, key_column = [], connection.ops.quote_name(str(model._meta.pk.column))
    with connection.cursor() as cursor:
        for statement, parameters in _inserts(model, rows, first_column=1):
            cursor.execute(f"{statement} RETURNING {key_column}", parameters)
            keys += sorted(key for (key,) in cursor.fetchall())
    return keys


def delete_rows(model: type[Model], keys: list[Any]) -> None:
    """Delete just these rows, with no cascade and no signal."""
    quote = connection.ops.quote_name
    start = f"DELETE FROM {quote(model._meta.db_table)} WHERE {quote(str(model._meta.pk.column))} IN "
    with connection.cursor() as cursor:
        for batch in batches(keys, MAX_PARAMETERS):
            cursor.execute(f"{start}({', '.join(['%s'] * len(batch))})", batch)


def _inserts(model: type[Model], rows: Iterable[Row], first_column: int) -> Iterator[tuple[str, list[Any]]]:
    quote = connection.ops.quote_name
    columns = [quote(str(field.column)) for field in model._meta.concrete_fields[first_column:]]
    start = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)}) VALUES "
    values = f"({', '.join(['%s'] * len(columns))})"
    for batch in batches(_as_stored(model, rows), MAX_PARAMETERS // len(columns)):
        parameters = list(chain.from_iterable(row[first_column:] for row in batch))
        yield start + ", ".join([values] * len(batch)), parameters


def _as_stored(model: type[Model], rows: Iterable[Row]) -> list[Row]:
    fields = model._meta.concrete_fields
    if all(isinstance(field, STORED_AS_THEY_ARE) for field in fields):
        return list(rows)
    return [
        tuple(field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True))
        for row in rows
    ]
