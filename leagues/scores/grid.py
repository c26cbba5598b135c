"""The grid in which a week is typed: what it shows, and how typing is merged with what others have saved."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from pydantic import BaseModel

from games.core.errors import Invalid
from leagues.core.weeks import fill_lineup
from leagues.models import League, RosterSpot, Week
from leagues.scores.lineups import LineupPlace, ScoreChecker, ScoreLine, stored_lineups
from leagues.scoring.marks import Mark, read_mark


class GridRow(NamedTuple):
    bowler_id: int | None
    cells: list[str]


class TypedRow(BaseModel):
    """A row as an organizer left it (`typed`), and as it was shown to them (`seen`)."""

    place: LineupPlace
    typed: GridRow
    seen: GridRow


class GridPost(BaseModel):
    """The changed rows, posted as JSON: a form field for each cell would pass Django's limit on fields."""

    rows: list[TypedRow]
    reason: str | None = None


Grid = dict[LineupPlace, GridRow]
# What is wrong, by the name of its field.
Problems = dict[str, str]


def grid_of(league: League, week: Week) -> Grid:
    """Fill every place of every team: as stored, or else from those on its roster who are not yet bowling."""
    stored = stored_lineups(week)
    spots = RosterSpot.objects.filter(team__league=league).in_week(week.number)
    absent = spots.exclude(bowler__in=[entry.bowler_id for entry in stored.values() if entry.bowler_id])
    grid = {}
    for team in league.teams.values_list("id", flat=True):
        taken = {place.position for place in stored if place.team_id == team}
        expected = fill_lineup(league, taken, [spot for spot in absent if spot.team_id == team])
        for place in (LineupPlace(team, index + 1) for index in range(league.team_size)):
            bowler_id, games = stored.get(place) or (expected[place.position], {})
            cells = [str(games.get(index + 1, "")) for index in range(league.games_a_series)]
            grid[place] = GridRow(bowler_id, cells)
    return grid


def fields_of(grid: Grid) -> dict[str, str]:
    return {
        place.field(game): value
        for place, row in grid.items()
        for game, value in enumerate([str(row.bowler_id or ""), *row.cells])
    }


def read_rows(checker: ScoreChecker, grid: Grid, rows: list[TypedRow]) -> tuple[list[ScoreLine], Problems]:
    """Turn typed rows into score lines. A cell that was left alone keeps whatever is stored now."""
    lines, problems = [], {}
    for row in rows:
        stored = grid.get(row.place)
        if not stored or not len(row.typed.cells) == len(row.seen.cells) == len(stored.cells):
            raise Invalid("grid_changed", _("The league's teams or games have changed. Reload this page."))
        checker.check_known(row.place.team_id, row.typed.bowler_id)
        if stored.bowler_id not in (row.seen.bowler_id, row.typed.bowler_id) and any(stored.cells):
            problems[row.place.field()] = _clash(checker.name(stored.bowler_id))
        games = {}
        for game in range(1, len(stored.cells) + 1):
            try:
                games[game] = _merged_cell(checker, row, stored, game)
            except Invalid as refusal:
                problems[row.place.field(game)] = refusal.detail
        lines.append(ScoreLine(row.place.team_id, row.typed.bowler_id, games, row.place.position))
    return lines, problems


def _merged_cell(checker: ScoreChecker, row: TypedRow, stored: GridRow, game: int) -> Mark | None:
    mine, seen, theirs = (side.cells[game - 1] for side in (row.typed, row.seen, stored))
    try:
        mark = read_mark(theirs if mine == seen else mine)
    except ValueError:
        problem = _("Type a score, a (absent), v (vacant), or i and the score of an unfinished game.")
        raise Invalid("not_a_mark", problem) from None
    checker.check_game(row.place, row.typed.bowler_id, game, mark)
    if theirs not in (seen, str(mark.as_stored()) if mark else ""):
        raise Invalid("clash", _clash(theirs or _("a blank")))
    return mark


def _clash(theirs: str) -> str:
    return _("Another organizer has just saved %s here. Save again to correct it to yours.") % theirs
