import datetime

from django.db import models
from django.utils.translation import gettext_lazy as _

from leagues.models.league import League
from leagues.models.rosters import Team
from leagues.planning.weeks import last_day


class Week(models.Model):
    """A week off is no row: just a gap between two dates."""

    class Kind(models.TextChoices):
        REGULAR = "regular", _("Regular")
        POSITION = "position", _("Position round")
        PLAYOFF = "playoff", _("Playoff")

    class Status(models.TextChoices):
        UPCOMING = "upcoming", _("Upcoming")
        OPEN = "open", _("Open")
        CLOSED = "closed", _("Closed")

    class ByHand(models.TextChoices):
        NOTHING = "", _("Nothing")
        LANES = "lanes", _("Lanes")
        PAIRINGS = "pairings", _("Pairings")
        # Release 1.0 kept no record of it, so such a week is treated as set by hand.
        UNKNOWN = "unknown", _("Not known")

    league = models.ForeignKey(League, models.CASCADE, related_name="weeks")
    number = models.PositiveSmallIntegerField()
    part = models.PositiveSmallIntegerField(default=1)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.REGULAR)
    status = models.CharField(max_length=10, choices=Status, default=Status.UPCOMING)
    date = models.DateField()
    # Online, the window in which to bowl. At an alley, the night itself.
    opens_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    version = models.PositiveIntegerField(default=0, help_text=_("Goes up whenever its scores change."))
    marked_games = models.JSONField(
        default=list, editable=False, help_text=_("Ids of the games that closing filled in.")
    )
    set_by_hand = models.CharField(max_length=10, choices=ByHand, default="", blank=True, editable=False)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["league", "number"], name="one_week_a_number"),)

    def __str__(self) -> str:
        return _("Week %d") % self.number

    @property
    def has_been_closed(self) -> bool:
        """Whether the league has seen this week as final. At an alley, only reopening makes a week open."""
        return self.status == self.Status.CLOSED or (
            self.status == self.Status.OPEN and not self.league.is_online
        )

    @property
    def is_paired_by_hand(self) -> bool:
        return self.set_by_hand in (self.ByHand.PAIRINGS, self.ByHand.UNKNOWN)


class Pairing(models.Model):
    """Two teams' match, or with no `away` team a bye. A position round's are made when they are known."""

    week = models.ForeignKey(Week, models.CASCADE, related_name="pairings")
    home = models.ForeignKey(Team, models.RESTRICT, related_name="+")
    away = models.ForeignKey(Team, models.RESTRICT, related_name="+", null=True, blank=True)
    first_lane = models.PositiveSmallIntegerField(help_text=_("The odd lane of its pair."))
    postponed_until = models.DateTimeField(
        null=True, blank=True, help_text=_("Pending for as long as it is set.")
    )
    home_seed = models.PositiveSmallIntegerField(null=True, blank=True, help_text=_("In a playoff."))
    away_seed = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ("first_lane", "id")

    def __str__(self) -> str:
        return f"{self.home} v {self.away or _('bye')}"

    @property
    def team_ids(self) -> list[int]:
        return [self.home_id] if self.away_id is None else [self.home_id, self.away_id]

    @property
    def lanes(self) -> str:
        return f"{self.first_lane}\N{EN DASH}{self.first_lane + 1}"

    @property
    def postponed_to(self) -> datetime.date | None:
        """The last day on which it may be bowled."""
        return last_day(self.postponed_until, self.week.league.zone) if self.postponed_until else None
