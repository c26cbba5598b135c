"""Loads what a week's sheet is made from, and decides who may see it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import TypeVar

from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from games.players.models import Player
from leagues.core.access import Viewer, find_league, league_for_member
from leagues.core.figures import figures_of
from leagues.core.groups import GroupMembers, members_by_group
from leagues.models import League, RosterSpot
from leagues.scoring.bowlers import lineup_averages
from leagues.scoring.duels import Duel, duels_by_bowler
from leagues.scoring.honours import Highs, highs_of
from leagues.sheet.names import shorten_name

T = TypeVar("T")


class WeeklySheet:
    """The league as it stood after a week, or by default the latest. Every table is made from this."""

    def __init__(
        self,
        league: League,
        through_week: int | None = None,
        *,
        public: bool = False,
        reader: Player | None = None,
    ) -> None:
        self.league, self.is_public, self.reader = league, public, reader
        self.figures = figures_of(league, through_week)
        self.number = self.figures.through_week
        self.weeks = {week.number: week for week in league.weeks.all()}
        if through_week is not None and through_week not in self.weeks:
            raise NotFound("no_such_week", _("This league has no week %d.") % through_week)
        self.bowlers = dict(league.bowlers.values_list("id", "name"))
        self.teams = dict(league.teams.values_list("id", "name"))
        if public and league.shortens_names:
            self.bowlers = {bowler: shorten_name(name) for bowler, name in self.bowlers.items()}
            if league.is_singles:
                self.teams = {team: shorten_name(name) for team, name in self.teams.items()}
        self.url = self.public_url if public else league.get_absolute_url()

    @property
    def public_url(self) -> str:
        return reverse("league-public", args=[self.league.id, self.league.public_key])

    @property
    def team_word(self) -> str:
        return _("Bowler") if self.league.is_singles else _("Team")

    @cached_property
    def team_of(self) -> dict[int, int]:
        """Each bowler's team in the week to come. A substitute has none."""
        spots = RosterSpot.objects.filter(team__league=self.league).in_week(self.number + 1)
        known = self._with_figures(spots.values_list("bowler", "team"))
        return {bowler: team for bowler, team in known.items() if team in self.teams}

    @cached_property
    def rosters(self) -> dict[int, list[int]]:
        """Each team's bowlers in the week to come, in the order of its lineup."""
        rosters: dict[int, list[int]] = {team: [] for team in self.teams}
        for bowler, team in self.team_of.items():
            rosters[team].append(bowler)
        return rosters

    @cached_property
    def own_bowler(self) -> int | None:
        """The reader's entry in the league, if they bowl in it."""
        entries = self.league.bowlers.filter(player=self.reader)
        return entries.values_list("id", flat=True).first() if self.reader else None

    @property
    def own_team(self) -> int | None:
        return self.team_of.get(self.own_bowler or 0)

    @cached_property
    def own_links(self) -> set[str]:
        """The links that explain the reader and their team, by which the page knows their rows."""
        subjects = {"bowler": self.own_bowler, "team": self.own_team}
        return {self.link(subject, own) for subject, own in subjects.items() if own}

    @cached_property
    def has_left(self) -> dict[int, bool]:
        """Whether each bowler who has a row on the sheet has left the league."""
        return self._with_figures(self.league.bowlers.listed().values_list("id", "has_left"))

    def _with_figures(self, by_bowler: Iterable[tuple[int, T]]) -> dict[int, T]:
        """Leave out any bowler who has been added since the figures were loaded."""
        return {bowler: value for bowler, value in by_bowler if bowler in self.figures.bowlers}

    @cached_property
    def groups(self) -> list[GroupMembers]:
        return members_by_group(self.league)

    @cached_property
    def highs(self) -> dict[int, Highs]:
        return {bowler: highs_of(own) for bowler, own in self.figures.bowlers.items()}

    @cached_property
    def duels(self) -> dict[int, list[Duel]]:
        matches = chain(*self.figures.matches.values())
        return duels_by_bowler(matches) if self.figures.rules.has_duels else {}

    def team_averages(self, team: int) -> list[int]:
        """List the averages that add up to a team's."""
        roster = [self.figures.bowlers[bowler] for bowler in self.rosters[team]]
        return lineup_averages(self.figures.rules, roster)

    def names(self, teams: list[int]) -> str:
        return get_text_list([self.teams[team] for team in teams], _("and"))

    def link(self, subject: str, subject_id: int, week: int | None = None) -> str:
        """Give the URL that explains the figures of a "bowler", a "team" or a team's "match"."""
        number = week or self.number
        return f"{self.url}/working/{subject}/{subject_id}" + (
            f"?week={number}" if number in self.weeks else ""
        )


def league_for_sheet(league_id: str, viewer: Viewer, key: str | None) -> League:
    """Find the league, for one of its members or for anybody who has the `key` of its public link."""
    if key is None:
        return league_for_member(league_id, viewer)
    league = find_league(league_id)
    if not (league.is_public and constant_time_compare(key, league.public_key)):
        raise NotFound("no_public_sheet", _("This link no longer works. Ask the league for a new one."))
    return league
