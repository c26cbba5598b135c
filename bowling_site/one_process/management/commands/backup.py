from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from bowling_site.one_process.backups import back_up
from bowling_site.one_process.data_folder import database_file
from bowling_site.one_process.upgrades import applied_migrations


class Command(BaseCommand):
    help = "Copy a one-process site, even while it runs, to a new folder that can be its data folder."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> str:
        if settings.PRODUCTION:
            raise CommandError("Back PostgreSQL up with pg_dump: see docs/deploy.md.")
        if not applied_migrations():
            raise CommandError(f"There is no site in {database_file().parent}. Is SECOND_ARROW_DATA right?")
        back_up(folder)
        return f"Backed up to {folder}"
