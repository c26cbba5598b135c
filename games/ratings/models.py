"""Ratings, statistics and reports. Records, results and rivalries can be rebuilt from rolls and duels."""

from datetime import datetime
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from games.tables.models import Table

# A rating is provisional until its player has had this many qualifying games.
PROVISIONAL_GAMES = 10
MAX_NOTE_LENGTH = 300


class RatingLock(models.Model):
    """The row to lock before changing a ruleset's records, since one rating's change can reach any other."""

    ruleset = models.CharField(primary_key=True, max_length=20)

    def __str__(self) -> str:
        return self.ruleset


class PendingGame(models.Model):
    """A finished game that has not been counted in its players' records yet."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    retry_at = models.DateTimeField(null=True, help_text=_("When to try again, after an error."))

    def __str__(self) -> str:
        return self.table_id


class Record(models.Model):
    """A player's rating and running totals in one ruleset, by hand or by sliders.

    Games on solvable lanes, where one line keeps on striking, go in a second record, which is never rated.
    """

    # Like a seat, it outlives a deleted account: opponents' ratings were worked out from it.
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "records", db_index=False)
    ruleset = models.CharField(max_length=20)
    by_hand = models.BooleanField(_("by hand"), default=False)
    solvable = models.BooleanField(_("on solvable lanes"))

    games = models.PositiveIntegerField(_("complete games"), default=0)
    pinfall = models.PositiveIntegerField(default=0)
    high_game = models.PositiveSmallIntegerField(null=True)
    high_series = models.PositiveSmallIntegerField(null=True)
    latest_totals = models.JSONField(default=list)
    counts = models.JSONField(default=dict)

    rating = models.IntegerField(null=True)
    rated_games = models.PositiveIntegerField(default=0)
    qualifying_games = models.PositiveIntegerField(default=0)
    whole_rated_games = models.PositiveIntegerField(default=0)
    rated_pinfall = models.PositiveIntegerField(default=0)
    rated_high_game = models.PositiveSmallIntegerField(null=True)
    rated_average = models.FloatField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["player", "ruleset", "by_hand", "solvable"], name="one_record"),
        )
        indexes = (
            models.Index(fields=["ruleset", "by_hand", "-rating", "player"], name="record_by_rating"),
            models.Index(
                fields=["ruleset", "by_hand", "-rated_high_game", "player"], name="record_by_high_game"
            ),
            models.Index(fields=["ruleset", "by_hand", "-rated_average", "player"], name="record_by_average"),
        )

    def __str__(self) -> str:
        return f"{self.player} at {self.ruleset}"

    @property
    def is_provisional(self) -> bool:
        return self.qualifying_games < PROVISIONAL_GAMES


class Result(models.Model):
    """One player's part in one finished game."""

    record = models.ForeignKey(Record, models.CASCADE, "results", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, "results")
    finished_at = models.DateTimeField()
    total = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    whole = models.BooleanField(_("bowled to the end"))
    left_early = models.BooleanField()
    counts = models.JSONField()

    rated = models.BooleanField()
    qualifies = models.BooleanField(_("counts towards being ranked"), default=False)
    mu = models.FloatField(_("skill afterwards"), null=True)
    sigma = models.FloatField(_("uncertainty afterwards"), null=True)
    rating_change = models.IntegerField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["record", "table"], name="one_result_a_game"),)
        indexes = (
            models.Index(fields=["record", "finished_at"], name="result_by_finish"),
            models.Index(fields=["record", "rated", "finished_at"], name="rated_result_by_record"),
            models.Index(fields=["finished_at"], condition=models.Q(rated=True), name="rated_result"),
        )

    def __str__(self) -> str:
        return f"{self.total} at {self.table_id}"

    @property
    def player_id(self) -> int:
        return self.record.player_id

    @property
    def order(self) -> tuple[datetime, str]:
        return self.finished_at, self.table_id


class Duel(models.Model):
    """How much a rated game counted for one player against one opponent.

    It is decided when the game is first counted, and kept through rebuilds and voids, so that a new rule
    for weighing games changes no old rating.
    """

    table = models.ForeignKey(Table, models.CASCADE, "duels", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    weight = models.FloatField(help_text=_("From 0 to 1: the share of the usual change in rating."))
    qualifies = models.BooleanField(_("counts towards being ranked"))

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "player", "opponent"], name="one_duel"),)

    def __str__(self) -> str:
        return f"{self.player} against {self.opponent} at {self.table_id}"


class Rivalry(models.Model):
    """A player's head-to-head score against one opponent. The `public` row leaves out their private games."""

    record = models.ForeignKey(Record, models.CASCADE, "rivalries", db_index=False)
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+")
    public = models.BooleanField()
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["record", "opponent", "public"], name="one_rivalry"),)
        indexes = (models.Index(fields=["record", "public", "-games", "opponent"], name="rivalry_by_games"),)

    def __str__(self) -> str:
        return f"{self.record} against {self.opponent}"

    @property
    def draws(self) -> int:
        return self.games - self.wins - self.losses


class ReportReason(models.TextChoices):
    PROGRAM = "program", _("A program bowls or aims for them")
    ARRANGED = "arranged", _("They arrange wins, or lose on purpose")
    OTHER = "other", _("Something else")


class ReportQuerySet(models.QuerySet["Report"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)


class Report(models.Model):
    """One player's word to the admins that another plays unfairly. It is deleted with either account.

    What the admin decided is in the player's history and not here, since the reporter can export this row.
    """

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "+")
    table = models.ForeignKey(Table, models.SET_NULL, "+", null=True)
    reason = models.CharField(max_length=10, choices=ReportReason)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    objects = ReportQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=["reporter", "player", "table"], name="one_report_a_game"),
            models.CheckConstraint(condition=~models.Q(reporter=models.F("player")), name="report_another"),
        )
        indexes = (
            models.Index(
                fields=["player", "created_at"], condition=models.Q(closed_at=None), name="open_reports"
            ),
        )

    def __str__(self) -> str:
        return f"{self.reporter} reports {self.player}"


class ReportedPlayer(Player):
    """A player, as the admin's queue of reports shows them."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        verbose_name = _("reported player")
        verbose_name_plural = _("reported players")
