from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.core.spreadsheets.questions import Questions
from games.core.spreadsheets.records import Records
from games.core.spreadsheets.review import Review
from games.core.spreadsheets.tabs import read_tabs
from leagues.management.reading import ReadingCommand
from leagues.tournaments.models import Tournament
from leagues.tournaments.organizing.spreadsheets.reading import COLUMNS, ListedEntry, read_entries


class Command(ReadingCommand):
    help = "Print the bowlers and scores that a tournament's import would read from a CSV or Excel file."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--games", type=int, default=3, help="the games of qualifying")

    def read(self, content: bytes, name: str, options: dict[str, Any]) -> str:
        tournament = Tournament(ruleset=options["ruleset"], games=options["games"])
        records = Records(read_tabs(content, name), COLUMNS)
        review = Review(records, Questions({}))
        entries = read_entries(review, tournament)
        if review.errors:
            raise CommandError("\n".join(review.errors))
        for warning in review.warnings:
            self.stderr.write(warning, style_func=str)
        self.note_unread(records.unread)
        return "\n".join(as_line(entry, tournament.games) for entry in entries)


def as_line(entry: ListedEntry, games: int) -> str:
    scores = " ".join(str(entry.games.get(number, "-")) for number in range(1, games + 1))
    average = "no average" if entry.average is None else f"average {entry.average}"
    return f"{entry.name}, {average}: {scores}{', withdrawn' if entry.has_withdrawn else ''}"
