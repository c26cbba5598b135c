from typing import Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.bots import LEVELS
from games.rules import TEN_PIN
from games.tables.models.tables import Ending, Status, Table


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
