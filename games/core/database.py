"""Spares the database, by sharing its few connections and by having it plan a ball's queries once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections


def release_connection() -> None:
    """Give this thread's connection back to the pool before slow work. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close()


@contextmanager
def prepared_statements() -> Iterator[None]:
    """Have PostgreSQL keep the plan of each query in this block, until its connection next rolls back.

    Use it only for queries that find their rows by a key, so that one plan suits every call. Django's own
    `server_side_binding` would do this to all of them, and would limit a bulk write to 65,535 values.
    """
    database: Any = connections[DEFAULT_DB_ALIAS]
    # Django cannot log the SQL of a prepared statement.
    if database.settings_dict["OPTIONS"].get("prepare_threshold") is None or database.queries_logged:
        yield
        return
    database.ensure_connection()
    driver = database.connection
    # Django's usual cursor writes the values into the SQL, so psycopg never prepares what it runs.
    usual, driver.cursor_factory = driver.cursor_factory, database.Database.Cursor
    try:
        yield
    finally:
        driver.cursor_factory = usual
