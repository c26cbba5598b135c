"""The score grid: what it shows, and how one organizer's typing merges with what others have saved."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from pydantic import BaseModel

from games.core.errors import Invalid
from leagues.core.lineups import HeldGames, expected_lineups
from leagues.models import League, Week
from leagues.scores.checks import ScoreChecker
from leagues.scores.lineups import (
    LineupPlace,
    ScoreLine,
    entries_in,
    games_in,
    is_ahead_of_turn,
    stored_lineups,
)
from leagues.scoring.marks import Mark, read_mark


class GridRow(NamedTuple):
    """One place of a lineup. Each list has an item for each game."""

    bowlers: list[int | None]
    cells: list[str]
    pre_bowled: list[bool]

    @property
    def bowler_id(self) -> int | None:
        """The bowler who starts."""
        return self.bowlers[0]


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
    """Fill every game of every team's places: as stored, or else with the bowler who is expected."""
    stored, is_ahead = stored_lineups(week), is_ahead_of_turn(week)
    held = [HeldGames(*place, entry.bowler_id, entry.games) for place, entry in entries_in(stored)]
    numbers, grid = range(1, league.games_a_series + 1), {}
    for team_id, lineup in expected_lineups(week, league.teams.values_list("id", flat=True), held).items():
        for position, bowlers in lineup.items():
            entries = stored.get(place := LineupPlace(team_id, position), [])
            cells = {number: str(game.mark) for number, game in games_in(entries).items()}
            marked = {entry.bowler_id: entry.is_pre_bowled for entry in entries if entry.did_bowl}
            grid[place] = GridRow(
                [bowlers[number] for number in numbers],
                [cells.get(number, "") for number in numbers],
                [marked.get(bowlers[number], is_ahead) for number in numbers],
            )
    return grid


def rows_by_name(grid: Grid) -> dict[str, GridRow]:
    """Key each row by the name of its first field, for the page's script."""
    return {place.field(): row for place, row in grid.items()}


def read_typed_rows(
    checker: ScoreChecker, grid: Grid, rows: list[TypedRow]
) -> tuple[list[ScoreLine], Problems]:
    """Turn typed rows into score lines. Whatever was left alone keeps what is stored now."""
    lines: list[ScoreLine] = []
    problems: Problems = {}
    for row in rows:
        stored = grid.get(row.place)
        if not stored or any(len(part) != len(stored.cells) for part in (*row.typed, *row.seen)):
            raise Invalid("grid_changed", _("The league's teams or games have changed. Reload this page."))
        for bowler_id in row.typed.bowlers:
            checker.check_known(row.place.team_id, bowler_id)
        merge = RowMerge(checker, row, stored)
        lines += merge.lines()
        problems |= merge.problems
    return lines, problems


class RowMerge:
    """Merges a typed row with the stored one, game by game, noting `problems` such as a clash."""

    def __init__(self, checker: ScoreChecker, row: TypedRow, stored: GridRow) -> None:
        self.checker, self.place = checker, row.place
        self.typed, self.seen, self.stored = row.typed, row.seen, stored
        self.problems: Problems = {}
        self.clashing: set[int | None] = set()

    def lines(self) -> list[ScoreLine]:
        """Make a line for each bowler who has or had a game here. It clears every game that is not theirs."""
        numbers = range(1, len(self.stored.cells) + 1)
        games: dict[int | None, dict[int, Mark | None]] = {
            bowler_id: dict.fromkeys(numbers) for bowler_id in (*self.stored.bowlers, *self.typed.bowlers)
        }
        early = set()
        for index, number in enumerate(numbers):
            bowler_id = self._bowler(index)
            try:
                games[bowler_id][number] = mark = self._mark(index, bowler_id)
            except Invalid as refusal:
                self.problems[self.place.field(number)] = refusal.detail
                continue
            if mark and self._is_pre_bowled(index):
                early.add(bowler_id)
        team_id, position = self.place
        return [ScoreLine(team_id, who, own, position, who in early) for who, own in games.items()]

    def _bowler(self, index: int) -> int | None:
        mine, seen, theirs = (side.bowlers[index] for side in (self.typed, self.seen, self.stored))
        if mine == seen and self.typed.cells[index] == self.seen.cells[index]:
            return theirs
        if theirs not in (seen, mine, *self.clashing) and any(self.stored.cells):
            self.clashing.add(theirs)
            field = self.place.field(0 if theirs == self.stored.bowler_id else index + 1)
            self.problems[field] = _clash(self.checker.name(theirs))
        return mine

    def _mark(self, index: int, bowler_id: int | None) -> Mark | None:
        mine, seen, theirs = (side.cells[index] for side in (self.typed, self.seen, self.stored))
        try:
            mark = read_mark(theirs if mine == seen else mine)
        except ValueError:
            problem = _(
                "Type a score, a (absent) or v (vacant). Put i before an unfinished game, or s a shared one."
            )
            raise Invalid("not_a_mark", problem) from None
        self.checker.check_game(self.place, bowler_id, index + 1, mark)
        if theirs not in (seen, str(mark.as_stored()) if mark else ""):
            raise Invalid("clash", _clash(theirs or _("a blank")))
        return mark

    def _is_pre_bowled(self, index: int) -> bool:
        mine, seen, theirs = (side.pre_bowled[index] for side in (self.typed, self.seen, self.stored))
        return theirs if mine == seen and any(self.stored.cells) else mine


def _clash(theirs: str) -> str:
    return _("Another organizer has just saved %s here. Save again to correct it to yours.") % theirs
