"""A place at a table."""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.bots import LEVELS
from games.players.models import HAND_CHOICES, Player
from games.players.names import MAX_NAME_LENGTH
from games.rules import TEN_PIN
from games.tables.models.tables import Ending, Status, Table
from physics import Hand


class SeatQuerySet(models.QuerySet["Seat"]):
    def with_whole_card(self) -> Self:
        """Keep the seats of finished games whose own card was bowled to its end, however the game ended."""
        return self.filter(
            table__status=Status.FINISHED, frames__number=TEN_PIN.frames, frames__total__isnull=False
        )

    def still_bowling(self) -> Self:
        """Keep the seats at open tables, unless their player has left and so has every companion."""
        companions = Seat.objects.filter(table=models.OuterRef("table"), departure="").exclude(companion="")
        return self.filter(models.Q(departure="") | models.Exists(companions), finished_at=None)

    def companions_of(self, host: Player) -> Self:
        """Keep the seats of the people who have shared this player's phone."""
        return self.filter(table__in=host.seats.values("table")).exclude(companion="")


class Seat(models.Model):
    """A place at a table: a player's, a companion's, a bot's, or still open."""

    table = models.ForeignKey(
        Table, models.CASCADE, related_name="seats", db_index=False, verbose_name=_("table")
    )
    number = models.PositiveSmallIntegerField(_("number"), help_text=_("From 0, in the order of bowling."))
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        related_name="seats",
        null=True,
        db_index=False,
        verbose_name=_("player"),
    )
    bot = models.PositiveSmallIntegerField(_("bot's level"), null=True)
    bot_name = models.CharField(
        _("bot's name"), max_length=MAX_NAME_LENGTH, blank=True, help_text=_("If blank, it has its level's.")
    )
    companion = models.CharField(
        _("companion"),
        max_length=MAX_NAME_LENGTH,
        blank=True,
        help_text=_("The name of somebody who bowls on the host's phone."),
    )
    hand = models.CharField(_("hand"), max_length=5, choices=HAND_CHOICES, default=Hand.RIGHT.value)
    # Keeps a program's perfect releases out of a league's entering average, which an absent bowler scores by.
    by_hand_with_token = models.BooleanField(_("bowled by hand with a token"), default=False, editable=False)
    total = models.PositiveSmallIntegerField(_("final total"), null=True)
    place = models.PositiveSmallIntegerField(_("place"), null=True)
    departure = models.CharField(
        _("departure"),
        max_length=10,
        choices=[(way.value, way.label) for way in (Ending.RESIGNED, Ending.TIMED_OUT)],
        blank=True,
        help_text=_("How it left the game, if it did."),
    )
    # These two are set only for a seat that left while the others played on.
    left_at_version = models.PositiveIntegerField(_("left at version"), null=True)
    left_after_roll = models.PositiveSmallIntegerField(_("left after roll"), null=True)
    # A copy of the table's, so that one index finds a player's open and latest games among thousands.
    finished_at = models.DateTimeField(_("finished at"), null=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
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
        return _("%(name)s at %(table)s") % {"name": self.name or _("Open seat"), "table": self.table_id}

    @property
    def is_open(self) -> bool:
        return self.player_id is None and self.bot is None and not self.companion

    @property
    def name(self) -> str | None:
        if self.bot is not None:
            return self.bot_name or LEVELS[self.bot].name
        return self.player.username if self.player else self.companion or None
