"""The site that a release left behind, in whichever database the tests run on, to try migrations with."""

import gzip
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import DurationField

STORED = Path(__file__).parent


def dump_of(release):
    (path,) = (STORED / release).glob("site.sql*")
    return gzip.decompress(path.read_bytes()).decode() if path.suffix == ".gz" else path.read_text()


@contextmanager
def stored_database(folder, release="1.0"):
    """Stands in for the test database, outside any transaction. Yields the models as they were then."""
    path = folder / "stored.sqlite3"
    with closing(sqlite3.connect(path)) as stored:
        stored.executescript(dump_of(release))
        old = MigrationLoader(None).project_state(_migrations_of(stored)).apps
        try:
            with _opened(path) if connection.vendor == "sqlite" else _copied(stored, old):
                yield old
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
def _copied(stored, old):
    """PostgreSQL's tables are made from the release's models, which is far quicker than by its migrations."""
    models = [MigrationRecorder.Migration, *old.get_models(include_auto_created=True)]
    models = [model for model in models if not model._meta.proxy]
    with connection.cursor() as cursor:
        cursor.execute("CREATE SCHEMA stored; SET search_path = stored")
        try:
            with connection.schema_editor() as editor:
                for model in models:
                    if not model._meta.auto_created:
                        editor.create_model(model)
            with transaction.atomic():
                for model in models:
                    _copy_rows(stored, cursor, model._meta)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
            yield
        finally:
            cursor.execute("RESET search_path; DROP SCHEMA stored CASCADE")


def _copy_rows(stored, cursor, options):
    table, fields = options.db_table, options.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    rows = [[*map(_as_text, fields, row)] for row in stored.execute(f'SELECT {columns} FROM "{table}"')]
    cursor.executemany(f'INSERT INTO "{table}" ({columns}) VALUES ({", ".join(["%s"] * len(fields))})', rows)


def _as_text(field, value):
    """PostgreSQL reads text as the column's type. SQLite has only integers for booleans and durations."""
    if not isinstance(value, int):
        return value
    return f"{value} microseconds" if isinstance(field, DurationField) else str(value)
