import json
from decimal import Decimal
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.core.errors import Invalid
from games.core.spreadsheets.errors import RowError
from games.core.spreadsheets.records import Records
from games.core.spreadsheets.tabs import read_tabs
from leagues.management.reading import ReadingCommand
from leagues.models import Bowler, League, Team
from leagues.moving_in.columns import COLUMNS
from leagues.moving_in.reading import ListedRoster
from leagues.moving_in.rows import ListedBowler, ListedTeam
from leagues.rosters.starting_figures import (
    BOWLER_FIGURES,
    TEAM_FIGURES,
    check_bowler_figures,
    check_team_figures,
)


class Command(ReadingCommand):
    help = "Print the teams and bowlers that an import would read from a CSV or Excel roster."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--games", type=int, default=3, help="the games in a series")
        parser.add_argument("--singles", action="store_true", help="each bowler is their own team")
        parser.add_argument("--json", action="store_true", help="print JSON instead of a line for each")

    def read(self, content: bytes, name: str, options: dict[str, Any]) -> str:
        team_size = 1 if options["singles"] else 2
        league = League(ruleset=options["ruleset"], games_a_series=options["games"], team_size=team_size)
        records = Records(read_tabs(content, name), COLUMNS)
        roster = ListedRoster(records, league)
        if errors := sorted({*records.errors, *roster.errors, *impossible_figures(roster, league)}):
            raise CommandError("\n".join(map(str, errors)))
        self.note_unread(records.unread)
        teams, bowlers = list(map(team_json, roster.teams)), list(map(bowler_json, roster.bowlers))
        if options["json"]:
            return json.dumps({"teams": teams, "bowlers": bowlers})
        return "\n".join(map(as_line, [*teams, *bowlers]))


def impossible_figures(roster: ListedRoster, league: League) -> list[RowError]:
    errors = []
    everybody: list[ListedTeam | ListedBowler] = [*roster.teams, *roster.bowlers]
    for listed in everybody:
        try:
            if isinstance(listed, ListedTeam):
                check_team_figures(Team(**listed.figures))
            else:
                check_bowler_figures(Bowler(**listed.figures), league)
        except Invalid as refusal:
            errors.append(RowError(listed.row, refusal.detail))
    return errors


def team_json(team: ListedTeam) -> dict[str, object]:
    figures = {
        name: float(value) if isinstance(value, Decimal) else value for name, value in team.figures.items()
    }
    return {"name": team.name or None, "number": team.number} | dict.fromkeys(TEAM_FIGURES) | figures


def bowler_json(bowler: ListedBowler) -> dict[str, object]:
    return {
        "name": bowler.name,
        "last_name": bowler.last_name,
        "membership_number": bowler.membership_number,
        "group": bowler.group,
        "team": bowler.team and (bowler.team.name or bowler.team.number),
        "position": bowler.position,
        "is_captain": bowler.is_captain,
        **dict.fromkeys(BOWLER_FIGURES),
        **bowler.figures,
    }


def as_line(fields: dict[str, object]) -> str:
    return ", ".join(
        f"{name.replace('_', ' ')}: {value}" for name, value in fields.items() if value is not None
    )
