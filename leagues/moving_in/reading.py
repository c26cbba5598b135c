"""Gathers a roster's rows into teams and bowlers, before any is matched to a league's own."""

import re
from collections.abc import Hashable
from dataclasses import replace

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.core.spreadsheets.cells import DASHES, yes_or_no
from games.core.spreadsheets.errors import RowError, RowLocation
from games.core.spreadsheets.records import Record, Records
from leagues.core.names import normalize_name
from leagues.models import League, Team
from leagues.moving_in.rows import (
    ListedBowler,
    ListedTeam,
    check_length,
    names_in,
    read_bowler,
    read_team_figures,
)
from leagues.moving_in.team_cells import (
    TeamCell,
    carried_down,
    check_is_no_heading,
    has_team_column,
    team_cell,
)
from leagues.rosters.actions.spots import MAX_ROSTER_SIZE
from leagues.rosters.identity import membership_key
from leagues.rosters.starting_figures import highest_figures

# League software fills an empty place with a bowler or a team of such a name.
PLACEHOLDER = re.compile(r"(vacan(t|cy)|bye)[ #]*\d*", re.IGNORECASE)
CAPTAIN_WORDS = frozenset({"c", "(c)", "capt", "captain"})
ONLY_A_BOWLERS = ("membership_number", "entering_average", "last_season_average", "games_so_far")


class ListedRoster:
    """A file's `teams` and `bowlers`, and its `errors`. Only the league's rules are used, not its rosters."""

    def __init__(self, records: Records, league: League) -> None:
        self.is_singles, self.highest = league.is_singles, highest_figures(league)
        self.teams: list[ListedTeam] = []
        self.bowlers: list[ListedBowler] = []
        self.errors: set[RowError] = set()
        self.names = {normalize_name(names_in(record)[0]) for record in records}
        self.first_rows: dict[Hashable, RowLocation] = {}
        self.carried = {} if self.is_singles else carried_down(records.rows)
        for record in records:
            try:
                self._read(record)
            except ValueError as error:
                self.errors.add(RowError(record.row, str(error)))
            except Invalid as refusal:
                self.errors.add(RowError(record.row, refusal.detail))

    def _read(self, record: Record) -> None:
        check_is_no_heading(record)
        cell = self.carried.get(record.row) or team_cell(record)
        name = names_in(record)[0]
        if self.is_singles and not name:
            name = cell.name
            record = replace(record, cells=record.cells | {"bowler": name})
        is_bowler = bool(name) and not (PLACEHOLDER.fullmatch(name) and not record["entry"])
        if not is_bowler and PLACEHOLDER.fullmatch(cell.name):
            return
        if self.is_singles:
            team = self._own_team(record.row, name, cell.number) if is_bowler else None
        else:
            team = self._team(record.row, cell) if cell.names_a_team else None
        has_names = any(key in record for key in ("bowler", "first_name", "last_name"))
        if not name and has_names and any(record[key].strip(DASHES) for key in ONLY_A_BOWLERS):
            raise ValueError(_("This row has a bowler's figures, but no name."))
        self._add_figures(team, read_team_figures(record, is_own_row=not name))
        if is_bowler:
            self._add_bowler(record, team)

    def _own_team(self, row: RowLocation, name: str, number: int | None) -> ListedTeam:
        if number:
            self._once(row, ("team", number), _("This team number is also in %s."))
        self.teams.append(ListedTeam(row, name, number))
        return self.teams[-1]

    def _team(self, row: RowLocation, cell: TeamCell) -> ListedTeam:
        check_length(cell.name)
        alike = [team for team in self.teams if cell.number and team.number == cell.number]
        alike += [team for team in self.teams if team not in alike and _is_named_alike(team, cell)]
        if not alike:
            self.teams.append(ListedTeam(row, cell.name, cell.number))
            return self.teams[-1]
        team = alike[0]
        is_other_name = cell.name and team.name and normalize_name(team.name) != normalize_name(cell.name)
        if is_other_name or len(alike) > 1 or (cell.number and team.number not in (None, cell.number)):
            raise ValueError(_("This team's name and number do not agree with %s.") % team.row)
        team.name, team.number = team.name or cell.name, team.number or cell.number
        return team

    def _add_figures(self, team: ListedTeam | None, figures: dict[str, object]) -> None:
        if not team and any(figures.values()):
            raise ValueError(_("This row has a team's points or pins, but no team."))
        for name, value in figures.items():
            if team and team.figures.setdefault(name, value) != value:
                label = next(field.verbose_name for field in Team._meta.fields if field.name == name)
                raise ValueError(_("An earlier row gives this team another figure for “%s”.") % label)

    def _add_bowler(self, record: Record, team: ListedTeam | None) -> None:
        bowler, row = read_bowler(record, self.highest), record.row
        bowler.team, bowler.is_placed = team, has_team_column(record)
        number, name = membership_key(bowler.membership_number or ""), normalize_name(bowler.name)
        twice = _("This bowler is also in %s. If they are two people, give each a membership number.")
        if bowler.entry:
            self._once(row, ("entry", bowler.entry), _("This League entry is also in %s."))
        if number:
            self._once(row, ("number", number), _("This membership number is also in %s."))
        self._once(row, (name, bowler.entry, number, None if self.is_singles else team), twice)
        if team and not self.is_singles:
            bowler.position = record.whole("position", 1, MAX_ROSTER_SIZE)
            bowler.is_captain = record.read("captain", lambda text: self._is_captain(text, name))
            if bowler.position:
                self._once(row, (team, bowler.position), _("This place in the lineup is taken in %s."))
            if bowler.is_captain:
                self._once(row, (team, "captain"), _("This team has another captain in %s."))
        self.bowlers.append(bowler)

    def _is_captain(self, text: str, name: str) -> bool:
        """Read a yes or a no, or else the name of the team's captain."""
        if normalize_name(text) in self.names:
            return normalize_name(text) == name
        return text.casefold() in CAPTAIN_WORDS or yes_or_no(text)

    def _once(self, row: RowLocation, key: Hashable, problem: str) -> None:
        """Refuse a row if an earlier one had the same key. The `problem` names that row."""
        if (first := self.first_rows.setdefault(key, row)) != row:
            raise ValueError(problem % first)


def _is_named_alike(team: ListedTeam, cell: TeamCell) -> bool:
    """Compare names. A full stop or an accent makes another team only if it has another number too."""
    same = str.casefold if team.number and cell.number else normalize_name
    return bool(cell.name) and same(team.name) == same(cell.name)
