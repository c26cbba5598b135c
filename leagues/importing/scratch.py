"""An empty database in memory, on which ordinary actions can run without holding up anybody else."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler


@contextmanager
def scratch_database() -> Iterator[None]:
    """Send this thread's queries to a new, empty database. It never commits, so nothing is pushed."""
    real, empty = connections[DEFAULT_DB_ALIAS], _empty_tables()
    with _in_memory() as scratch:
        scratch.connection.deserialize(empty)
        # It will hold some rows without all that they point to.
        scratch.disable_constraint_checking()
        connections[DEFAULT_DB_ALIAS] = scratch
        try:
            with transaction.atomic():
                yield
                transaction.set_rollback(True)
        finally:
            connections[DEFAULT_DB_ALIAS] = real


@contextmanager
def _in_memory() -> Iterator[BaseDatabaseWrapper]:
    settings = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    database = ConnectionHandler(settings).create_connection(DEFAULT_DB_ALIAS)
    database.ensure_connection()
    # Django itself never closes a database that is in memory.
    with closing(database.connection):
        yield database


@cache
def _empty_tables() -> bytes:
    with _in_memory() as database:
        with database.schema_editor(collect_sql=True, atomic=False) as editor:
            for model in apps.get_models():
                if not model._meta.proxy:
                    editor.create_model(model)
        database.connection.executescript("\n".join(editor.collected_sql))
        return bytes(database.connection.serialize())
