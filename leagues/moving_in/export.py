"""A league's roster as a table that imports back unchanged."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from games.core.spreadsheets.headings import Column
from games.core.spreadsheets.writing import Rows
from leagues.models import Bowler, League, Team
from leagues.moving_in.columns import EXPORTED, ONLY_FOR_TEAMS
from leagues.rosters.listing import bowlers_by_team, lasting_spots
from leagues.rosters.starting_figures import BOWLER_FIGURES, TEAM_FIGURES


def template_table(league: League) -> Rows:
    return [[column.heading for column in _columns(league) if column.key != "entry"]]


def roster_table(league: League) -> Rows:
    columns = _columns(league)
    rows = [[_cell(row.get(column.key)) for column in columns] for row in _rows(league)]
    return [[column.heading for column in columns], *rows]


def _columns(league: League) -> list[Column]:
    return [column for column in EXPORTED if not (league.is_singles and column.key in ONLY_FOR_TEAMS)]


def _rows(league: League) -> Iterator[dict[str, Any]]:
    """Yield a row for each bowler, with the team's figures on its first, and one for a team with nobody."""
    spots = lasting_spots(league)
    for team, bowlers in bowlers_by_team(league):
        if not team:
            yield from map(_bowler_cells, bowlers)
            continue
        named, figures = {"team": team.name, "team_number": team.number}, _team_figures(team)
        if not (bowlers or league.is_singles):
            yield named | figures
        for bowler in bowlers:
            place = {"position": spots[bowler.id].position, "captain": bowler.id == team.captain_id}
            yield named | figures | place | _bowler_cells(bowler)
            figures = {}
            if league.is_singles:
                named = {}


def _bowler_cells(bowler: Bowler) -> dict[str, Any]:
    own = {name: getattr(bowler, name) for name in ("last_name", "membership_number", *BOWLER_FIGURES)}
    return own | {"bowler": bowler.name, "group": bowler.group and bowler.group.name, "entry": bowler.id}


def _team_figures(team: Team) -> dict[str, Any]:
    return {f"team_{name}": getattr(team, name) for name in TEAM_FIGURES}


def _cell(value: Decimal | str | int | None) -> Decimal | str | int | None:
    if isinstance(value, Decimal):
        return Decimal(f"{value.normalize():f}") or None
    return "yes" if value is True else value or None
