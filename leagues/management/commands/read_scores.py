import json
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.core.spreadsheets.dates import DateOrder
from games.core.spreadsheets.errors import RowError
from games.rules import RULESETS
from leagues.importing.reader.layout import ColumnChoices, UnknownColumns
from leagues.importing.reader.reading import ParsedGame, ParsedSheet, duplicate_errors, read_sheet
from leagues.importing.reader.roles import ROLES
from leagues.management.reading import ReadingCommand

ROLE_LIST = ", ".join(filter(None, ROLES))


class Command(ReadingCommand):
    help = "Print the games that an import would read from a CSV or Excel sheet."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dates", type=DateOrder, choices=list(DateOrder), help="how to read 01/02/2027")
        columns = f"what each column holds, with commas between; an empty one is guessed: {ROLE_LIST}"
        parser.add_argument("--columns", default="", help=columns)
        parser.add_argument("--heading-row", type=int, help="the number of the heading row, or 0 for none")
        parser.add_argument("--json", action="store_true", help="print JSON instead of a line a game")

    def read(self, content: bytes, name: str, options: dict[str, Any]) -> str:
        max_score = RULESETS[options["ruleset"]].perfect_score
        choices = ColumnChoices(options["heading_row"], roles_in(options["columns"]))
        try:
            reading = read_sheet(content, name, max_score, options["dates"], choices)
        except UnknownColumns as error:
            rows = [f"Row {number}: {' | '.join(cells)}" for number, cells in error.layout.rows.items()]
            advice = "Say what each column holds, as in --columns week,team,bowler,game,score. See --help."
            raise CommandError("\n".join([str(error), *rows, advice])) from error
        if errors := errors_in(reading):
            raise CommandError("\n".join(errors))
        self.note_unread(reading.unread, "Not read as games")
        if options["json"]:
            return json.dumps([as_json(game) for game in reading.games], default=str)
        return "\n".join(map(as_line, reading.games))


def roles_in(columns: str) -> dict[int, str]:
    roles = {index: role.strip().lower() for index, role in enumerate(columns.split(",")) if role.strip()}
    if unknown := [role for role in roles.values() if role not in ROLES]:
        raise CommandError(f"“{unknown[0]}” is not something that a column holds. Use: {ROLE_LIST}.")
    return roles


def errors_in(reading: ParsedSheet) -> list[str]:
    """List a sheet's errors. A doubtful cell, which the import page would ask about, is one here."""
    doubts = {
        RowError(game.row, f"{doubt} may change what these scores mean.")
        for game in reading.games
        for doubt in game.doubts
    }
    errors = list(map(str, sorted({*reading.errors, *duplicate_errors(reading.games), *doubts})))
    if reading.needs_date_order:
        errors.append("Add --dates day-first or --dates month-first.")
    if doubts:
        errors.append("Mark such games in their own cells, or say with --columns what to read or ignore.")
    return errors


def as_json(game: ParsedGame) -> dict[str, object]:
    return {
        "bowler": game.bowler or None,
        "week": game.week,
        "date": game.date,
        "game": game.number,
        "score": game.mark.score,
        "kind": game.mark.kind,
    }


def as_line(game: ParsedGame) -> str:
    when = f"week {game.week}" if game.week else game.date or "no week"
    return f"{game.row}: {game.bowler}, {when}, game {game.number}: {game.mark}"
