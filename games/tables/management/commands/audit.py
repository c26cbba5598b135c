from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from games.core.errors import NotFound
from games.core.logs import Mismatch
from games.tables.actions.auditing import rebuild, verify_table
from games.tables.models import Table

BATCH_SIZE = 500


class Command(BaseCommand):
    help = "Re-simulates stored games, and rebuilds the frames and totals of those that verify."
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("tables", nargs="*", metavar="TABLE", help="ids; every table if none is given")

    def handle(self, *args: Any, tables: list[str], **options: Any) -> None:
        console = Console(file=options.get("stdout"), markup=False, highlight=False, soft_wrap=True)
        checked = mended = bad = 0
        with Progress(console=console, transient=True) as progress:
            total = len(tables) or Table.objects.count()
            for table_id in progress.track(tables or every_table(), total, description="Auditing"):
                checked += 1
                try:
                    verify_table(table_id)
                except (Mismatch, NotFound) as error:
                    bad += 1
                    console.print(f"{table_id} is bad: {error}")
                    continue
                if rebuild(table_id):
                    mended += 1
                    console.print(f"{table_id} was mended.")
        summary = f"{checked} checked, {mended} mended, {bad} bad."
        if bad:
            raise CommandError(summary)
        console.print(summary)


def every_table() -> Iterator[str]:
    """Yield every table's id, in batches. A cursor would hold its snapshot for the whole audit."""
    ids, last = Table.objects.order_by("id").values_list("id", flat=True), ""
    while batch := list(ids.filter(id__gt=last)[:BATCH_SIZE]):
        yield from batch
        last = batch[-1]
