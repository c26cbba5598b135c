import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.rules import RULESETS, TEN_PIN
from leagues.files.dates import DateOrder
from leagues.files.faults import UnreadableFile
from leagues.files.limits import MOST_BYTES
from leagues.files.reading import SheetGame, doubled, read_sheet


class Command(BaseCommand):
    help = "Print the games that an import would read from a CSV or Excel sheet."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--ruleset", choices=list(RULESETS), default=TEN_PIN.name)
        parser.add_argument("--dates", type=DateOrder, choices=list(DateOrder), help="how to read 01/02/2027")
        parser.add_argument("--json", action="store_true", help="print JSON instead of a line a game")

    def handle(self, *args: str, **options: Any) -> str:
        path, most = options["file"], RULESETS[options["ruleset"]].perfect_score
        try:
            with path.open("rb") as file:
                reading = read_sheet(
                    file.read(MOST_BYTES + 1), path.name, most=most, date_order=options["dates"]
                )
        except (OSError, UnreadableFile) as error:
            raise CommandError(error) from error
        if faults := sorted({*reading.faults, *doubled(reading.games)}):
            advice = ["Add --dates day-first or --dates month-first."] if reading.needs_date_order else []
            raise CommandError("\n".join([*map(str, faults), *advice]))
        if options["json"]:
            return json.dumps([as_json(game) for game in reading.games], default=str)
        return "\n".join(map(as_line, reading.games))


def as_json(game: SheetGame) -> dict[str, object]:
    return {
        "bowler": game.bowler or None,
        "week": game.week,
        "date": game.date,
        "game": game.number,
        "score": game.mark.score,
        "kind": game.mark.kind,
    }


def as_line(game: SheetGame) -> str:
    when = f"week {game.week}" if game.week else game.date or "no week"
    return f"{game.row}: {game.bowler}, {when}, game {game.number}: {game.mark}"
