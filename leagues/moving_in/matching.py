"""Matches a file's teams and bowlers to a league's, each at most once, and asks about any in doubt.

Each function maps what the file lists to its match, and leaves out those that are new.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from games.core.spreadsheets.errors import RowLocation
from leagues.core.names import closest_names, normalize_name
from leagues.models import Bowler, Team
from leagues.moving_in.reading import ListedRoster
from leagues.moving_in.rows import ListedBowler, ListedTeam
from leagues.rosters.identity import membership_key
from leagues.uploads.actions import Upload
from leagues.uploads.questions import NEW, bowler_choice

MIN_LIKENESS = 0.84


def near_misses(name: str, names: Iterable[str]) -> list[str]:
    """List the normalized names that may be this one misspelt. “Team 1” is not a misspelt “Team 2”."""
    close = closest_names(name, names, 3, MIN_LIKENESS)
    return [other for other in close if re.findall(r"\d+", other) == re.findall(r"\d+", name)]


def match_teams(upload: Upload, roster: ListedRoster, team_of: dict[int, int]) -> dict[ListedTeam, Team]:
    """`team_of` has the id of each bowler's present team, by which a renamed team is recognized."""
    free, matched = list(upload.names.teams.values()), {}
    sure: tuple[Callable[[ListedTeam, Team], bool], ...] = (
        lambda listed, team: listed.name.casefold() == team.name.casefold(),
        lambda listed, team: normalize_name(listed.name) == normalize_name(team.name),
        lambda listed, team: not listed.name and listed.number == team.number,
    )
    for is_same in sure:
        for listed in roster.teams:
            team = next((each for each in free if is_same(listed, each)), None)
            if team and listed not in matched:
                matched[listed] = team
                free.remove(team)
    for listed in (each for each in roster.teams if each not in matched and each.name):
        names = [normalize_name(bowler.name) for bowler in roster.bowlers if bowler.team is listed]
        homes = {team_of.get(each) for name in names for each in upload.names.bowlers_named.get(name, [])}
        close = near_misses(normalize_name(listed.name), [normalize_name(team.name) for team in free])
        choices = {
            str(team.id): _("%s, under this new name") % team
            for team in free
            if team.number == listed.number or team.id in homes or normalize_name(team.name) in close
        }
        text = _("This league has no team “%s”. Which is it?") % listed.name
        with upload.row(listed.row):
            if team_id := _ask_which(upload, listed.row, text, choices, _("A new team")):
                matched[listed] = upload.names.teams[team_id]
                free.remove(matched[listed])
    return matched


class BowlerMatcher:
    """Fills `matched`, from the surest sign to the weakest. The organizer is asked about what is left."""

    def __init__(
        self, upload: Upload, roster: ListedRoster, teams: dict[ListedTeam, Team], team_of: dict[int, int]
    ) -> None:
        self.upload, self.teams, self.team_of = upload, teams, team_of
        self.matched: dict[ListedBowler, Bowler] = {}
        self.free: dict[str, list[Bowler]] = defaultdict(list)
        for bowler in upload.names.bowlers.values():
            self.free[normalize_name(bowler.name)].append(bowler)
        self.names = {listed: normalize_name(listed.name) for listed in roster.bowlers}
        for is_same in _has_same_entry, _has_same_number, self._is_on_same_team, _may_be_same:
            self._match_namesakes(is_same)
        for listed in (each for each in roster.bowlers if each not in self.matched):
            with upload.row(listed.row):
                self._ask(listed)

    def _match_namesakes(self, is_same: Callable[[ListedBowler, Bowler], bool]) -> None:
        """Match each row to the one bowler of its name who fits, unless another row fits them too."""
        fitting = {
            listed: [bowler for bowler in self.free[name] if is_same(listed, bowler)]
            for listed, name in self.names.items()
            if listed not in self.matched
        }
        claims = Counter(bowler for bowlers in fitting.values() for bowler in bowlers)
        for listed, bowlers in fitting.items():
            if len(bowlers) == 1 and claims[bowlers[0]] == 1:
                self._take(listed, bowlers[0])

    def _is_on_same_team(self, listed: ListedBowler, bowler: Bowler) -> bool:
        if not listed.team:
            return listed.is_placed and bowler.id not in self.team_of
        return listed.team in self.teams and self.teams[listed.team].id == self.team_of.get(bowler.id)

    def _ask(self, listed: ListedBowler) -> None:
        name, namesakes = self.names[listed], self.free[self.names[listed]]
        present = {other: bowlers for other, bowlers in self.free.items() if bowlers and other != name}
        close = near_misses(name, present)
        renamed = [
            bowler
            for other, bowlers in present.items()
            for bowler in bowlers
            if other in close
            or _has_same_entry(listed, bowler)
            or _has_same_number(listed, bowler)
            or listed.name in bowler.earlier_names
            if not bowler.has_left
        ]
        choices = {str(bowler.id): self._described(bowler) for bowler in namesakes}
        choices |= {
            str(bowler.id): _("%s, under this new name") % self._described(bowler) for bowler in renamed
        }
        text = _("Who is “%(name)s”? (%(row)s)") % {"name": listed.name, "row": listed.row}
        if bowler_id := _ask_which(self.upload, listed.row, text, choices, _("A new bowler")):
            self._take(listed, self.upload.names.bowlers[bowler_id])

    def _take(self, listed: ListedBowler, bowler: Bowler) -> None:
        self.matched[listed] = bowler
        self.free[normalize_name(bowler.name)].remove(bowler)

    def _described(self, bowler: Bowler) -> str:
        team = self.upload.names.teams.get(self.team_of.get(bowler.id, 0))
        return bowler_choice(bowler.name, team.name if team else None, bowler.id)


def _ask_which(upload: Upload, row: RowLocation, text: str, choices: dict[str, str], new: str) -> int | None:
    """Return the id that the organizer chooses. It is None for a new one, or if there is no other choice."""
    answer = upload.questions.ask(row, text, choices | {NEW: new}) if choices else NEW
    return None if answer == NEW else int(answer)


def _has_same_entry(listed: ListedBowler, bowler: Bowler) -> bool:
    return listed.entry == bowler.id


def _has_same_number(listed: ListedBowler, bowler: Bowler) -> bool:
    key = membership_key(listed.membership_number or "")
    return bool(key) and key == membership_key(bowler.membership_number)


def _may_be_same(listed: ListedBowler, bowler: Bowler) -> bool:
    """Say whether nothing tells two namesakes apart, as different membership numbers would."""
    keys = {membership_key(listed.membership_number or ""), membership_key(bowler.membership_number)}
    return len(keys - {""}) < 2
