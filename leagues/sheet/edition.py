"""One week's sheet for one kind of reader: its figures, the names that it prints, and where it links."""

from functools import cached_property

from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from leagues.figures import figures_of
from leagues.models import League, RosterSpot
from leagues.scoring.honours import Highs, highs_of
from leagues.sheet.names import shortened


class Edition:
    def __init__(self, league: League, through_week: int | None = None, *, public: bool = False) -> None:
        self.league, self.is_public = league, public
        self.figures = figures_of(league, through_week)
        self.number = self.figures.through_week
        self.weeks = {week.number: week for week in league.weeks.all()}
        if through_week is not None and through_week not in self.weeks:
            raise NotFound("no_such_week", _("This league has no week %d.") % through_week)
        self.bowlers = dict(league.bowlers.values_list("id", "name"))
        self.teams = dict(league.teams.values_list("id", "name"))
        if public and league.shortens_names:
            self.bowlers = {bowler: shortened(name) for bowler, name in self.bowlers.items()}
            if league.team_size == 1:
                self.teams = {team: shortened(name) for team, name in self.teams.items()}
        self.url = self.public_url if public else league.get_absolute_url()

    @property
    def public_url(self) -> str:
        return reverse("league-public", args=[self.league.id, self.league.public_key])

    @property
    def team_word(self) -> str:
        return _("Bowler") if self.league.team_size == 1 else _("Team")

    @cached_property
    def team_of(self) -> dict[int, int]:
        """Each bowler's team in the week to come. A substitute has none."""
        spots = RosterSpot.objects.filter(team__league=self.league).in_week(self.number + 1)
        return dict(spots.values_list("bowler", "team"))

    @cached_property
    def listed(self) -> dict[int, bool]:
        """The bowlers who have a row on the sheet, each with whether they have left the league."""
        return dict(self.league.bowlers.listed().values_list("id", "has_left"))

    @cached_property
    def highs(self) -> dict[int, Highs]:
        return {bowler: highs_of(own) for bowler, own in self.figures.bowlers.items()}

    def names(self, teams: list[int]) -> str:
        return get_text_list([self.teams[team] for team in teams], _("and"))

    def working(self, subject: str, subject_id: int, week: int | None = None) -> str:
        number = week or self.number
        return f"{self.url}/working/{subject}/{subject_id}" + (f"?week={number}" if number else "")
