"""What the commands that read a spreadsheet share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.core.spreadsheets.errors import UnreadableFile
from games.core.spreadsheets.limits import MAX_BYTES
from games.rules import RULESETS, TEN_PIN


class ReadingCommand(BaseCommand):
    """Prints what an import would read from a file. It needs no database."""

    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--ruleset", choices=list(RULESETS), default=TEN_PIN.name)

    def handle(self, *args: str, **options: Any) -> str:
        try:
            with options["file"].open("rb") as file:
                return self.read(file.read(MAX_BYTES + 1), options["file"].name, options)
        except (OSError, UnreadableFile) as error:
            raise CommandError(error) from error

    def read(self, content: bytes, name: str, options: dict[str, Any]) -> str:
        """Return what to print."""
        raise NotImplementedError

    def note_unread(self, names: Sequence[str], label: str = "Not read") -> None:
        if names:
            self.stderr.write(f"{label}: {', '.join(names)}.", style_func=str)
