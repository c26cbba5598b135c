from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.core.spreadsheets.errors import UnreadableFile
from games.core.spreadsheets.limits import MAX_BYTES
from games.core.spreadsheets.questions import Questions
from games.core.spreadsheets.records import Records
from games.core.spreadsheets.review import Review
from games.core.spreadsheets.tabs import read_tabs
from games.rules import RULESETS, TEN_PIN
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.spreadsheets.reading import COLUMNS, ListedEntry, read_entries


class Command(BaseCommand):
    help = "Print the bowlers and scores that a tournament's import would read from a CSV or Excel file."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--ruleset", choices=list(RULESETS), default=TEN_PIN.name)
        parser.add_argument("--games", type=int, default=3, help="the games of qualifying")

    def handle(self, *args: str, **options: Any) -> str:
        path, tournament = options["file"], Tournament(ruleset=options["ruleset"], games=options["games"])
        try:
            with path.open("rb") as file:
                records = Records(read_tabs(file.read(MAX_BYTES + 1), path.name), COLUMNS)
        except (OSError, UnreadableFile) as error:
            raise CommandError(error) from error
        review = Review(records, Questions({}))
        entries = read_entries(review, tournament)
        if review.errors:
            raise CommandError("\n".join(review.errors))
        for warning in review.warnings:
            self.stderr.write(warning, style_func=str)
        if records.unread:
            self.stderr.write(f"Not read: {', '.join(records.unread)}.", style_func=str)
        return "\n".join(as_line(entry, tournament.games) for entry in entries)


def as_line(entry: ListedEntry, games: int) -> str:
    scores = " ".join(str(entry.games.get(number, "-")) for number in range(1, games + 1))
    average = "no average" if entry.average is None else f"average {entry.average}"
    return f"{entry.name}, {average}: {scores}{', withdrawn' if entry.has_withdrawn else ''}"
