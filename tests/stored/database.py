"""The site that version 1.0 left behind, in whichever database the tests run on, to try migrations with."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

DUMP = Path(__file__).parent / "1.0/site.sql"


@contextmanager
def stored_database(folder):
    """Stands in for the test database, outside any transaction. Yields the models as they were in 1.0."""
    path = folder / "stored.sqlite3"
    with closing(sqlite3.connect(path)) as stored:
        stored.executescript(DUMP.read_text())
        try:
            with _opened(path) if connection.vendor == "sqlite" else _copied(stored):
                yield MigrationExecutor(connection).loader.project_state(_migrations_of(stored)).apps
        finally:
            ContentType.objects.clear_cache()


def _migrations_of(stored):
    return stored.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()


@contextmanager
def _opened(path):
    usual = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = path
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = usual


@contextmanager
def _copied(stored):
    with connection.cursor() as cursor:
        cursor.execute("CREATE SCHEMA stored; SET search_path = stored")
        try:
            state = MigrationExecutor(connection).migrate(list(dict(_migrations_of(stored)).items()))
            models = state.apps.get_models(include_auto_created=True)
            with transaction.atomic():
                for model in models:
                    _copy_rows(stored, cursor, model._meta.db_table)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
            yield
        finally:
            cursor.execute("RESET search_path; DROP SCHEMA stored CASCADE")


def _copy_rows(stored, cursor, table):
    rows = stored.execute(f'SELECT * FROM "{table}"')
    columns = ", ".join(f'"{column[0]}"' for column in rows.description)
    for row in rows:
        # As text, which PostgreSQL reads as the column's type. SQLite has no booleans.
        values = [str(value) if isinstance(value, int) else value for value in row]
        cursor.execute(f'INSERT INTO "{table}" ({columns}) VALUES ({", ".join(["%s"] * len(row))})', values)
