"""A tournament, and the stages that it goes through."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.rulesets import WAY_TITLES, GameNamesMixin
from games.keys import new_id
from games.players.models import Player
from leagues.models import League, Venue
from leagues.scoring.rules import handicap
from leagues.tournaments.draws.finals import Format

FORMAT_TITLES = {
    Format.NONE.value: _("No finals"),
    Format.STEPLADDER.value: _("Stepladder"),
    Format.BRACKET.value: _("Bracket"),
}


class Kind(models.TextChoices):
    HOSTED = "hosted", _("Run by a player")
    DAILY = "daily", _("Daily open")
    TOUR = "tour", _("Tour stop")


class Stage(models.TextChoices):
    QUALIFYING = "qualifying", _("Qualifying")
    # No person may start a game. Those in play finish, and so do the bots' blocks.
    LAST_GAMES = "last_games", _("Last games")
    FINALS = "finals", _("Finals")
    FINISHED = "finished", _("Finished")
    CALLED_OFF = "called_off", _("Called off")


class Tournament(GameNamesMixin, models.Model):
    """A block of qualifying games, and then any finals."""

    id = models.CharField(_("ID"), primary_key=True, max_length=12, default=new_id, editable=False)
    name = models.CharField(_("name"), max_length=80)
    kind = models.CharField(_("kind"), max_length=10, choices=Kind, default=Kind.HOSTED)
    # The site runs the daily open and the tour, so those have none.
    organizer = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        related_name="organized_tournaments",
        verbose_name=_("organizer"),
    )
    league = models.ForeignKey(
        League, models.SET_NULL, null=True, related_name="tournaments", verbose_name=_("league")
    )
    day = models.DateField(_("day of the daily open"), null=True)
    tour_stop = models.PositiveSmallIntegerField(_("stop on the tour"), null=True)
    is_public = models.BooleanField(_("listed for everybody"), default=False)

    venue = models.CharField(_("where it is bowled"), max_length=10, choices=Venue, default=Venue.ONLINE)
    ruleset = models.CharField(_("game"), max_length=20, default="ten-pin")
    lane = models.CharField(_("lane"), max_length=20, blank=True)
    by_hand = models.BooleanField(_("way to bowl"), choices=WAY_TITLES, default=False)
    clock_s = models.PositiveIntegerField(_("seconds a ball"), default=300)
    games = models.PositiveSmallIntegerField(_("qualifying games"), default=3)
    handicap_percent = models.PositiveSmallIntegerField(_("handicap percent"), default=0)
    handicap_basis = models.PositiveSmallIntegerField(_("handicap basis"), default=220)
    handicap_cap = models.PositiveSmallIntegerField(_("highest handicap"), null=True)
    finals = models.CharField(_("finals"), max_length=10, choices=FORMAT_TITLES, default=Format.NONE.value)
    finalists = models.PositiveSmallIntegerField(_("places in the finals"), default=0)

    opens_at = models.DateTimeField(_("qualifying opens"), default=timezone.now)
    # At an alley nothing has a deadline: the organizer says when qualifying is over, and who is absent.
    closes_at = models.DateTimeField(_("qualifying closes"), null=True)
    time_to_turn_up = models.DurationField(_("time to turn up for a match"), default=timedelta(minutes=15))

    stage = models.CharField(_("stage"), max_length=10, choices=Stage, default=Stage.QUALIFYING)
    due_at = models.DateTimeField(null=True, help_text=_("When the sweep must next look at it."))
    created_at = models.DateTimeField(_("created at"), default=timezone.now, editable=False)
    finished_at = models.DateTimeField(_("finished at"), null=True)

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        indexes = (
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tournament_due"),
            models.Index(fields=["is_public", "stage", "created_at"], name="tournaments_listed"),
        )
        constraints = (models.UniqueConstraint(fields=["day", "by_hand"], name="one_daily_open_a_way"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.id])

    @property
    def is_online(self) -> bool:
        return self.venue == Venue.ONLINE

    @property
    def is_qualifying(self) -> bool:
        return self.stage in (Stage.QUALIFYING, Stage.LAST_GAMES)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CALLED_OFF)

    @property
    def cut(self) -> int:
        """How many go on to the finals."""
        return 0 if self.finals == Format.NONE else self.finalists

    def bars(self, player: Player) -> bool:
        """Whether a mark for unfair play keeps this player out."""
        return player.is_marked and (self.is_public or self.kind == Kind.DAILY)

    def handicap_for(self, average: int | None) -> int:
        if average is None:
            return 0
        return handicap(average, self.handicap_basis, self.handicap_percent, self.handicap_cap)
