from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.bots import LEVELS
from games.core.rulesets import RULESET_TITLES
from games.disciplines import DISCIPLINES, Discipline
from games.keys import new_id, new_secret
from games.rules import TEN_PIN
from games.tables import clocks
from physics import Delivery, Pattern, Pin


class Status(models.TextChoices):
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


class TableQuerySet(models.QuerySet["Table"]):
    def joinable(self) -> Self:
        """Keep the waiting tables whose hosts are not suspended."""
        return self.filter(status=Status.WAITING, seats__number=0, seats__player__is_active=True)


class Table(models.Model):
    """One game on the simulated lane, from waiting for its players to its result."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    source = models.CharField(max_length=10, choices=Source, default=Source.CASUAL)
    ruleset = models.CharField(max_length=20)
    lane = models.CharField(max_length=20)
    engine = models.PositiveSmallIntegerField(help_text=_("The version of the physics that rolls its balls."))
    clock_s = models.PositiveIntegerField(_("seconds a ball"))
    private = models.BooleanField(default=False)
    invite = models.CharField(max_length=32, default=new_secret, editable=False)
    # Both are secret until the game is over. The seed gives the bots' errors, and the key lays the lanes.
    seed = models.CharField(max_length=32, default=new_secret, editable=False)
    key = models.CharField(max_length=32, default=new_secret, editable=False)

    # Stored, so that retuning a lane changes nothing about the games already bowled on it.
    is_solvable = models.BooleanField(_("on a solvable lane"), default=False)
    is_rated = models.BooleanField(
        _("rated"), default=False, help_text=_("Until the game is over, whether it is going to be.")
    )

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0, help_text=_("Goes up by one with every change."))
    next_roll = models.PositiveSmallIntegerField(default=1)
    turn = models.PositiveSmallIntegerField(null=True, help_text=_("The number of the seat that is up."))
    due_at = models.DateTimeField(null=True, help_text=_("When a bot's ball or an expiry is owed."))
    clock_from = models.DateTimeField(
        null=True, help_text=_("Downtime since then is still to be given back.")
    )
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    host_seen_at = models.DateTimeField(
        null=True, help_text=_("When the host of a waiting table was last known to be at it.")
    )

    created_at = models.DateTimeField(default=timezone.now, editable=False)
    finished_at = models.DateTimeField(null=True)

    objects = TableQuerySet.as_manager()

    class Meta:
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
    def is_live(self) -> bool:
        return clocks.is_live(self.clock_s)

    @property
    def discipline(self) -> Discipline:
        return DISCIPLINES[self.ruleset]

    @property
    def pattern(self) -> Pattern:
        return self.discipline.kit.patterns[self.lane]

    @property
    def game_title(self) -> str:
        return str(RULESET_TITLES[self.ruleset])

    @property
    def is_over(self) -> bool:
        return self.status not in (Status.WAITING, Status.PLAYING)


class SeatQuerySet(models.QuerySet["Seat"]):
    def with_whole_card(self) -> Self:
        """Keep the seats of finished games whose own card was bowled to its end, however the game ended."""
        return self.filter(
            table__status=Status.FINISHED, frames__number=TEN_PIN.frames, frames__total__isnull=False
        )


class Seat(models.Model):
    """A place at a table: a player's, a bot's, or still open."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(help_text=_("From 0, in the order of bowling."))
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats", null=True, db_index=False
    )
    bot = models.PositiveSmallIntegerField(_("bot's level"), null=True)
    total = models.PositiveSmallIntegerField(_("final total"), null=True)
    place = models.PositiveSmallIntegerField(null=True)
    departure = models.CharField(
        max_length=10,
        choices=[(way.value, way.label) for way in (Ending.RESIGNED, Ending.TIMED_OUT)],
        blank=True,
        help_text=_("How it left the game, if it did."),
    )
    # A copy of the table's, so that one index finds a player's open and latest games among thousands.
    finished_at = models.DateTimeField(null=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ("table_id", "number")
        indexes = (
            models.Index(fields=["player", "id"], name="seat_by_player"),
            models.Index(fields=["player", "finished_at"], name="seat_by_finish"),
        )
        constraints = (
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_a_player"),
            models.CheckConstraint(
                condition=models.Q(player__isnull=True) | models.Q(bot__isnull=True), name="player_or_bot"
            ),
        )

    def __str__(self) -> str:
        return f"{self.name or _('Open seat')} at {self.table_id}"

    @property
    def is_open(self) -> bool:
        return self.player_id is None and self.bot is None

    @property
    def name(self) -> str | None:
        if self.bot is not None:
            return LEVELS[self.bot].name
        return self.player.username if self.player else None


class Roll(models.Model):
    """One ball: its delivery, and what happened. Rolls never change, and cards can be rebuilt from them."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="rolls", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="rolls", db_index=False)
    number = models.PositiveSmallIntegerField(help_text=_("From 1, across all the table's seats."))
    request_id = models.CharField(max_length=64)

    stance_notch = models.PositiveSmallIntegerField()
    target_notch = models.PositiveSmallIntegerField()
    speed_notch = models.PositiveSmallIntegerField()
    hook_notch = models.PositiveSmallIntegerField()

    engine = models.PositiveSmallIntegerField()
    rack_before = models.JSONField()
    rack_after = models.JSONField()
    recording = models.JSONField()
    duration_ms = models.PositiveIntegerField(
        help_text=_("The recording's, so that clocks need not load it.")
    )
    bowled_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["table", "number"], name="one_roll_a_number"),
            models.UniqueConstraint(fields=["seat", "request_id"], name="one_roll_a_request"),
        )

    def __str__(self) -> str:
        return f"Roll {self.number} at {self.table_id}"

    @property
    def delivery(self) -> Delivery:
        return Delivery.from_notches(self.stance_notch, self.target_notch, self.speed_notch, self.hook_notch)

    @delivery.setter
    def delivery(self, delivery: Delivery) -> None:
        self.stance_notch, self.target_notch, self.speed_notch, self.hook_notch = delivery.notches

    @property
    def standing(self) -> list[int]:
        """The pins that it left standing. Dead wood is told apart by its longer row, with a direction."""
        return [row[0] for row in self.rack_after if len(row) == len(Pin._fields)]


class Frame(models.Model):
    """One frame of a seat's card. It is derived from the rolls, so that a card can be read without them."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="frames", db_index=False)
    number = models.PositiveSmallIntegerField()
    marks = models.JSONField()
    splits = models.JSONField(help_text=_("Which of the marks are ringed."))
    total = models.PositiveSmallIntegerField(
        null=True, help_text=_("Blank until its bonus balls are bowled.")
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=["seat", "number"], name="one_frame_a_number"),)

    def __str__(self) -> str:
        return f"Frame {self.number}"
