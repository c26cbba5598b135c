"""The grid in which a week is typed: what it shows, and how typing is merged with what others have saved."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from games.core.errors import Invalid
from leagues.models import League, Week
from leagues.scores.lineups import (
    LineupEditor,
    LineupEntry,
    LineupPlace,
    ScoreLine,
    roster_places,
    stored_lineups,
)
from leagues.scoring.marks import Mark, read_mark


class GridRow(NamedTuple):
    bowler_id: int | None
    cells: list[str]


@dataclass(frozen=True)
class TypedRow:
    """A row as an organizer left it, and as it was shown to them."""

    place: LineupPlace
    typed: GridRow
    seen: GridRow


Grid = dict[LineupPlace, GridRow]
Problems = dict[str, str]


def grid_of(league: League, week: Week) -> Grid:
    """Every place of every team: as stored, or else with the next of its roster who is not yet bowling."""
    stored = stored_lineups(week)
    bowling = {entry.bowler_id for entry in stored.values()}
    waiting = {bowler: usual for bowler, usual in roster_places(week).items() if bowler not in bowling}
    teams = league.teams.values_list("id", flat=True)
    places = [LineupPlace(team, position + 1) for team in teams for position in range(league.team_size)]
    for bowler, usual in list(waiting.items()):
        if usual in places and usual not in stored:
            stored[waiting.pop(bowler)] = LineupEntry(bowler, {})
    for place in places:
        if place not in stored:
            reserve = next((bowler for bowler in waiting if waiting[bowler].team_id == place.team_id), None)
            stored[place] = LineupEntry(reserve, {})
            waiting.pop(reserve or 0, None)
    games = range(1, league.games_a_series + 1)
    return {
        place: GridRow(stored[place].bowler_id, [str(stored[place].games.get(game, "")) for game in games])
        for place in places
    }


def fields_of(grid: Grid) -> dict[str, str]:
    return {
        place.field(game): value
        for place, row in grid.items()
        for game, value in enumerate([str(row.bowler_id or ""), *row.cells])
    }


def read_rows(scorer: LineupEditor, grid: Grid, rows: list[TypedRow]) -> tuple[list[ScoreLine], Problems]:
    """A line for each row, in which cells left alone keep what is stored now, and what is wrong with any."""
    lines, problems = [], {}
    for row in rows:
        stored = grid.get(row.place)
        if not stored or not len(row.typed.cells) == len(row.seen.cells) == len(stored.cells):
            raise Invalid("grid_changed", _("The league's teams or games have changed. Reload this page."))
        scorer.check_known(row.place.team_id, row.typed.bowler_id)
        if stored.bowler_id not in (row.seen.bowler_id, row.typed.bowler_id) and any(stored.cells):
            problems[row.place.field()] = _clash(scorer.name(stored.bowler_id))
        games = {}
        for game in range(1, len(stored.cells) + 1):
            try:
                games[game] = _merged_cell(scorer, row, stored, game)
            except Invalid as refusal:
                problems[row.place.field(game)] = refusal.detail
        lines.append(ScoreLine(row.place.team_id, row.typed.bowler_id, games, row.place.position))
    return lines, problems


def _merged_cell(scorer: LineupEditor, row: TypedRow, stored: GridRow, game: int) -> Mark | None:
    mine, seen, theirs = (side.cells[game - 1] for side in (row.typed, row.seen, stored))
    try:
        mark = read_mark(theirs if mine == seen else mine)
    except ValueError:
        problem = _("Type a score, a (absent), v (vacant), or i and the score of an unfinished game.")
        raise Invalid("not_a_mark", problem) from None
    scorer.check_game(row.place, row.typed.bowler_id, game, mark)
    if theirs not in (seen, str(mark.as_stored()) if mark else ""):
        raise Invalid("clash", _clash(theirs or _("a blank")))
    return mark


def _clash(theirs: str) -> str:
    return _("Another organizer has just saved %s here. Save again to correct it to yours.") % theirs


class GridPost(BaseModel):
    rows: list[TypedRow]
    reason: str | None = None


def read_post(body: bytes) -> GridPost:
    try:
        return GridPost.model_validate_json(body)
    except ValidationError:
        raise Invalid("not_a_grid", _("Those scores could not be read. Reload this page.")) from None
