from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.tables.models.seats import Seat
from games.tables.models.tables import Table
from physics import Delivery, Pin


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
