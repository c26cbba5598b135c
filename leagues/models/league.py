from datetime import date
from decimal import Decimal
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.core.rulesets import WAY_NAMES, WAY_TITLES
from games.keys import new_id, new_secret


class Venue(models.TextChoices):
    ONLINE = "online", _("Online")
    ALLEY = "alley", _("At a real alley")


def _points_field(label: StrOrPromise, default: int) -> "models.DecimalField[Decimal | int, Decimal]":
    """Make a column for the points that something is worth, which may have a half."""
    return models.DecimalField(label, max_digits=3, decimal_places=1, default=default)


class League(models.Model):
    """One season of a league. The next season is a new row, which starts from this one's averages."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    name = models.CharField(_("name"), max_length=80)
    season = models.PositiveSmallIntegerField(_("season"), default=1)
    previous = models.OneToOneField(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="following",
        verbose_name=_("previous season"),
    )
    organizers = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="organized_leagues", verbose_name=_("organizers")
    )
    created_at = models.DateTimeField(_("created at"), default=timezone.now, editable=False)

    venue = models.CharField(_("where it bowls"), max_length=10, choices=Venue)
    ruleset = models.CharField(_("game"), max_length=20, default="ten-pin")
    lane = models.CharField(_("lane"), max_length=20, blank=True)
    # False at an alley too, where a league has no way to bowl.
    by_hand = models.BooleanField(_("way to bowl"), choices=WAY_TITLES, default=False)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    team_size = models.PositiveSmallIntegerField(_("bowlers per team"))
    games_a_series = models.PositiveSmallIntegerField(_("games per series"), default=3)

    planned_weeks = models.PositiveSmallIntegerField(_("weeks"))
    # Over 1 for a league that moves here in mid-season. `starts_on` is the date of this week.
    first_week = models.PositiveSmallIntegerField(_("number of the first week here"), default=1)
    starts_on = models.DateField(_("first week"))
    start_time = models.TimeField(_("start time"), null=True, blank=True)
    first_lane = models.PositiveSmallIntegerField(_("first lane"), default=1)
    parts = models.PositiveSmallIntegerField(_("parts of the season"), default=1)
    # Week numbers, in order. The last part is left out, since it ends with the season. Empty is even parts.
    part_ends = models.JSONField(_("last week of each part"), default=list, blank=True)
    position_rounds = models.JSONField(_("position rounds"), default=list, blank=True)
    playoff_teams = models.PositiveSmallIntegerField(_("teams in the playoff"), default=0)

    handicap_percent = models.PositiveSmallIntegerField(_("handicap percent"), default=90)
    handicap_basis = models.PositiveSmallIntegerField(_("handicap basis"), default=220)
    handicap_cap = models.PositiveSmallIntegerField(_("highest handicap"), null=True, blank=True)
    games_to_establish = models.PositiveSmallIntegerField(
        _("games before the league average replaces the entering average"), default=9
    )
    stated_average = models.PositiveSmallIntegerField(
        _("entering average for a new bowler"), null=True, blank=True
    )
    most_drop = models.PositiveSmallIntegerField(
        _("most an average can fall below the entering average"), null=True, blank=True
    )
    absentee_penalty = models.PositiveSmallIntegerField(_("pins off an absentee's average"), default=10)
    absentee_percent = models.PositiveSmallIntegerField(
        _("percent off an absentee's average"), null=True, blank=True
    )
    absentee_score = models.PositiveSmallIntegerField(_("fixed score for an absentee"), null=True, blank=True)
    vacancy_score = models.PositiveSmallIntegerField(_("score for a vacancy"), default=120)

    points_a_game = _points_field(_("points for each game"), 1)
    points_for_pins = _points_field(_("points for total pins"), 1)
    points_a_duel = _points_field(_("head-to-head points for each game"), 0)
    points_a_duel_series = _points_field(_("head-to-head points for the series"), 0)
    legal_lineup = models.PositiveSmallIntegerField(
        _("bowlers needed to avoid a forfeit"), null=True, blank=True
    )
    legal_lineup_counts_regulars = models.BooleanField(
        _("only a team's own bowlers count toward avoiding a forfeit"), default=False
    )
    substitutes_bowl_twice = models.BooleanField(
        _("a substitute may bowl for two teams in a week"), default=False
    )
    earning_margin = models.PositiveSmallIntegerField(
        _("pins under average allowed against a bye or forfeit"), default=10
    )
    ties_on_scratch = models.BooleanField(_("break ties on pins without handicap"), default=False)
    ties_wait_for_roll_off = models.BooleanField(
        _("a tie for first place or in the playoff waits for a roll-off"), default=False
    )

    awards_omit_substitutes = models.BooleanField(
        _("leave games bowled as a substitute out of the awards"), default=False
    )
    awards_omit_pre_bowls = models.BooleanField(_("leave pre-bowled games out of the awards"), default=False)
    one_award_each = models.BooleanField(_("give each bowler one award only"), default=False)

    join_key = models.CharField(max_length=32, default=new_secret, editable=False)
    takes_requests = models.BooleanField(_("anybody may find it and ask to join"), default=False)
    public_key = models.CharField(max_length=32, default=new_secret, editable=False)
    is_public = models.BooleanField(_("the sheet has a public link"), default=False)
    shortens_names = models.BooleanField(_("the public sheet shortens names"), default=True)

    version = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("league")
        verbose_name_plural = _("leagues")
        constraints = (
            models.CheckConstraint(
                condition=models.Q(by_hand=False) | models.Q(venue=Venue.ONLINE), name="by_hand_only_online"
            ),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.id])

    @property
    def is_online(self) -> bool:
        return self.venue == Venue.ONLINE

    @property
    def venue_and_way(self) -> str:
        """Where and how the league bowls: "Online, by hand", "Online, by sliders" or "At a real alley"."""
        return _("Online, %s") % WAY_NAMES[self.by_hand] if self.is_online else self.get_venue_display()

    @property
    def name_with_way(self) -> str:
        """The name for a notice or a table's title, which warns that a league is by hand."""
        return _("%s (by hand)") % self.name if self.by_hand else self.name

    @property
    def is_singles(self) -> bool:
        return self.team_size == 1

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def today(self) -> date:
        """Today's date where the league bowls."""
        return timezone.localdate(timezone=self.zone)
