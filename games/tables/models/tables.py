"""A table, and the states that it can be in."""

from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.rulesets import GameNamesMixin
from games.disciplines import DISCIPLINES, Discipline
from games.keys import new_id, new_secret
from games.tables import clocks
from physics import Pattern


class Status(models.TextChoices):
    """A table is cancelled if its game never starts. Only an admin makes a game void."""

    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", _("Playing")
    FINISHED = "finished", _("Finished")
    CANCELLED = "cancelled", _("Cancelled")
    VOID = "void", _("Void")


class Ending(models.TextChoices):
    BOWLED = "bowled", _("Bowled to the end")
    RESIGNED = "resigned", _("A seat resigned")
    TIMED_OUT = "timed_out", _("A seat ran out of time")


class Source(models.TextChoices):
    """What opened a table. Each has a policy: see `games.tables.sources`."""

    CASUAL = "casual", _("Casual")
    LEAGUE = "league", _("League")
    TOURNAMENT = "tournament", _("Tournament")


class TableQuerySet(models.QuerySet["Table"]):
    def joinable(self) -> Self:
        """Keep the waiting tables whose hosts are not suspended."""
        return self.filter(status=Status.WAITING, seats__number=0, seats__player__is_active=True)

    def counted_in_records(self) -> Self:
        """Keep the finished games that count in somebody's records. One ball is not a game."""
        return self.filter(status=Status.FINISHED, is_roll_off=False, is_bots_only=False)


class Table(GameNamesMixin, models.Model):
    """One game on the simulated lane, from waiting for its players to its result."""

    id = models.CharField(_("ID"), primary_key=True, max_length=12, default=new_id, editable=False)
    source = models.CharField(_("source"), max_length=10, choices=Source, default=Source.CASUAL)
    source_key = models.CharField(
        _("source's key"), max_length=12, blank=True, help_text=_("The ID of the tournament that opened it.")
    )
    ruleset = models.CharField(_("ruleset"), max_length=20)
    lane = models.CharField(_("lane"), max_length=20)
    engine = models.PositiveSmallIntegerField(_("engine"), help_text=_("The version of the physics."))
    clock_s = models.PositiveIntegerField(_("seconds a ball"))
    private = models.BooleanField(_("private"), default=False)
    by_hand = models.BooleanField(_("by hand"), default=False)
    release_mapping = models.PositiveSmallIntegerField(
        _("release mapping"),
        null=True,
        help_text=_("The version of the rule that turns a release into a ball."),
    )
    play_on = models.BooleanField(
        _("play on"), default=False, help_text=_("Whether the others bowl on when somebody leaves.")
    )
    is_roll_off = models.BooleanField(
        _("roll-off"), default=False, help_text=_("Whether each seat bowls just one ball, to break a tie.")
    )
    is_bots_only = models.BooleanField(_("bots only"), default=False)
    is_unlisted = models.BooleanField(
        _("unlisted"), default=False, help_text=_("Whether only its own players' lobbies show it.")
    )
    invite = models.CharField(max_length=32, default=new_secret, editable=False)
    # Both are secret until the game is over. The seed gives the bots' errors, and the key lays the lanes.
    seed = models.CharField(max_length=32, default=new_secret, editable=False)
    key = models.CharField(max_length=32, default=new_secret, editable=False)

    # Stored, so that retuning a lane changes nothing about the games already bowled on it.
    is_solvable = models.BooleanField(_("on a solvable lane"), default=False)
    is_rated = models.BooleanField(
        _("rated"), default=False, help_text=_("Whether it counts for ratings, or will if it is finished.")
    )

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(
        _("version"), default=0, help_text=_("Goes up by one with every change.")
    )
    next_roll = models.PositiveSmallIntegerField(_("next roll"), default=1)
    turn = models.PositiveSmallIntegerField(
        _("turn"), null=True, help_text=_("The number of the seat that is up.")
    )
    due_at = models.DateTimeField(
        _("deadline"), null=True, help_text=_("When time runs out, or a bot is to bowl.")
    )
    clock_from = models.DateTimeField(
        null=True, help_text=_("Outages after this are not yet in the deadline.")
    )
    ending = models.CharField(_("ending"), max_length=10, choices=Ending, blank=True)
    host_seen_at = models.DateTimeField(
        null=True, help_text=_("When the host of a waiting table was last known to be at it.")
    )

    created_at = models.DateTimeField(_("opened at"), default=timezone.now, editable=False)
    finished_at = models.DateTimeField(_("finished at"), null=True)

    objects = TableQuerySet.as_manager()

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = (
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="table_due"),
            models.Index(fields=["status", "created_at", "id"], name="table_by_status"),
            models.Index(fields=["created_at", "id"], name="table_by_age"),
        )
        permissions = (
            ("verify_table", "Can verify a table"),
            ("extend_table", "Can extend a table's deadline"),
            ("void_table", "Can void a game"),
        )
        constraints = (
            models.CheckConstraint(
                condition=models.Q(due_at__isnull=False) | ~models.Q(status__in=["waiting", "playing"]),
                name="every_open_table_ends_by_itself",
            ),
        )

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    @property
    def game_title(self) -> str:
        return gettext("%s roll-off") % super().game_title if self.is_roll_off else super().game_title

    @property
    def counts_in_records(self) -> bool:
        return not (self.is_roll_off or self.is_bots_only)

    @property
    def is_live(self) -> bool:
        return clocks.is_live(self.clock_s)

    @property
    def discipline(self) -> Discipline:
        discipline = DISCIPLINES[self.ruleset]
        return discipline.as_roll_off() if self.is_roll_off else discipline

    @property
    def pattern(self) -> Pattern:
        return self.discipline.kit.patterns[self.lane]

    @property
    def is_over(self) -> bool:
        return self.status not in (Status.WAITING, Status.PLAYING)
