"""The balls of a game, and the frames that are derived from them."""

from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.releases import Release, Throw
from games.tables.models.seats import Seat
from games.tables.models.tables import Table
from physics import Delivery, Pin


class Roll(models.Model):
    """One ball: its delivery, and what happened. Rolls never change, and cards can be rebuilt from them."""

    table = models.ForeignKey(
        Table, models.CASCADE, related_name="rolls", db_index=False, verbose_name=_("table")
    )
    seat = models.ForeignKey(
        Seat, models.CASCADE, related_name="rolls", db_index=False, verbose_name=_("seat")
    )
    number = models.PositiveSmallIntegerField(
        _("number"), help_text=_("From 1, across all the table's seats.")
    )
    request_id = models.CharField(_("request ID"), max_length=64)

    stance_notch = models.PositiveSmallIntegerField(_("stance notch"))
    target_notch = models.PositiveSmallIntegerField(_("target notch"))
    speed_notch = models.PositiveSmallIntegerField(_("speed notch"))
    hook_notch = models.PositiveSmallIntegerField(_("hook notch"))
    throw_json = models.JSONField(
        _("throw"), null=True, help_text=_("By hand: the meant line's notches, and then the release.")
    )

    engine = models.PositiveSmallIntegerField(_("engine"))
    rack_before = models.JSONField(_("rack before"))
    rack_after = models.JSONField(_("rack after"))
    recording = models.JSONField(_("recording"))
    duration_ms = models.PositiveIntegerField(
        _("duration in ms"), help_text=_("A copy from the recording, which is slow to load.")
    )
    bowled_at = models.DateTimeField(_("bowled at"), default=timezone.now)

    class Meta:
        verbose_name = _("roll")
        verbose_name_plural = _("rolls")
        constraints = (
            models.UniqueConstraint(fields=["table", "number"], name="one_roll_a_number"),
            models.UniqueConstraint(fields=["seat", "request_id"], name="one_roll_a_request"),
        )

    def __str__(self) -> str:
        return _("Roll %(number)d at %(table)s") % {"number": self.number, "table": self.table_id}

    @property
    def delivery(self) -> Delivery:
        return Delivery.from_notches(self.stance_notch, self.target_notch, self.speed_notch, self.hook_notch)

    @delivery.setter
    def delivery(self, delivery: Delivery) -> None:
        self.stance_notch, self.target_notch, self.speed_notch, self.hook_notch = delivery.notches

    @property
    def throw(self) -> Throw | None:
        """The line that was meant and the release, if it was bowled by hand."""
        return read_throw(self.throw_json)

    @throw.setter
    def throw(self, throw: Throw | None) -> None:
        self.throw_json = throw and [*throw.meant.notches, *throw.release.as_json().values()]

    @property
    def standing(self) -> list[int]:
        """The pins that it left standing. Dead wood is told apart by its longer row, with a direction."""
        return [row[0] for row in self.rack_after if len(row) == len(Pin._fields)]


def read_throw(stored: list[Any] | None) -> Throw | None:
    return Throw(Delivery.from_notches(*stored[:4]), Release(*stored[4:])) if stored else None


class Frame(models.Model):
    """One frame of a seat's card. It is stored when the game ends, so that a card is read without rolls."""

    seat = models.ForeignKey(
        Seat, models.CASCADE, related_name="frames", db_index=False, verbose_name=_("seat")
    )
    number = models.PositiveSmallIntegerField(_("number"))
    marks = models.JSONField(_("marks"))
    splits = models.JSONField(_("splits"), help_text=_("Which of the marks left a split."))
    total = models.PositiveSmallIntegerField(
        _("total"), null=True, help_text=_("Blank until its bonus balls are bowled.")
    )

    class Meta:
        verbose_name = _("frame")
        verbose_name_plural = _("frames")
        constraints = (models.UniqueConstraint(fields=["seat", "number"], name="one_frame_a_number"),)

    def __str__(self) -> str:
        return _("Frame %d") % self.number
