import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection


class Command(BaseCommand):
    help = "Copy a one-process site, even while it runs, to a new folder that can be its data folder."
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, **options: Any) -> str:
        if settings.PRODUCTION:
            raise CommandError("Back PostgreSQL up with pg_dump: see docs/deploy.md.")
        folder, database = options["folder"], Path(connection.settings_dict["NAME"])
        try:
            folder.mkdir(mode=0o700, parents=True)
        except OSError as error:
            raise CommandError(f"Cannot make a new folder at {folder}: {error.strerror}.") from error
        shutil.copy(database.with_name("secret-key"), folder)
        with connection.cursor() as cursor:
            # A plain copy of the file would miss whatever is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(folder / database.name)])
        return f"Backed up to {folder}"
