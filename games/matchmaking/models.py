from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.rulesets import GameNamesMixin
from games.disciplines import DISCIPLINES
from games.keys import new_id
from games.players.models import HAND_CHOICES, Player
from games.tables.models import Table
from games.tables.options import TableOptions
from physics import Hand


class ChallengeAnswer(models.TextChoices):
    ACCEPTED = "accepted", _("Accepted")
    DECLINED = "declined", _("Declined")
    WITHDRAWN = "withdrawn", _("Withdrawn")


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def open(self) -> Self:
        return self.between_active().filter(answer="", lapses_at__gt=timezone.now())

    def seen_by(self, player: Player) -> Self:
        """The player's challenges, sent and received, but not those from anybody whom they have blocked."""
        blocked = player.blocks.values("blocked")
        mine = Q(challenger=player) | (Q(opponent=player) & ~Q(challenger__in=blocked))
        return self.between_active().filter(mine).select_related("challenger", "opponent")

    def between_active(self) -> Self:
        return self.filter(challenger__is_active=True, opponent__is_active=True)


class Challenge(GameNamesMixin, models.Model):
    """One player's invitation to another. Accepting it starts the game at `table`."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    challenger = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges_made")
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges_received")
    ruleset = models.CharField(max_length=20)
    lane = models.CharField(max_length=20)
    clock_s = models.PositiveIntegerField(_("seconds a ball"))
    by_hand = models.BooleanField(_("by hand"), default=False)
    hand = models.CharField(
        _("challenger's hand"), max_length=5, choices=HAND_CHOICES, default=Hand.RIGHT.value
    )
    answer = models.CharField(max_length=10, choices=ChallengeAnswer, blank=True)
    table = models.OneToOneField(Table, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    lapses_at = models.DateTimeField()

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        ordering = ("lapses_at", "id")
        constraints = (
            models.CheckConstraint(condition=~Q(challenger=F("opponent")), name="challenge_another"),
        )

    def __str__(self) -> str:
        return f"{self.challenger} challenges {self.opponent}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.id])

    @property
    def status(self) -> str:
        return self.answer or ("open" if self.lapses_at > timezone.now() else "lapsed")

    @property
    def options(self) -> TableOptions:
        return TableOptions(self.ruleset, self.lane, clock_s=self.clock_s, by_hand=self.by_hand)

    @property
    def is_rated(self) -> bool:
        is_on_rated_lane = self.lane in DISCIPLINES[self.ruleset].rated_lanes
        return is_on_rated_lane and self.challenger.can_be_rated and self.opponent.can_be_rated


class RematchOffer(models.Model):
    """A player's wish to bowl a finished table's game again."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="rematch_offers")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    hand = models.CharField(_("hand"), max_length=5, choices=HAND_CHOICES, default=Hand.RIGHT.value)
    lapses_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "player"], name="one_offer_a_player"),)

    def __str__(self) -> str:
        return f"{self.player} at {self.table_id}"


class Rematch(models.Model):
    """The link from a finished table to the table of its rematch."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    next_table = models.OneToOneField(Table, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.next_table_id} after {self.table_id}"


class Search(models.Model):
    """A place in the pairing queue: its table's host wants any opponent, and may be moved to join one."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    started_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.table_id


class Pool(models.Model):
    """A row to lock, so that two players who ask for a game at once cannot each open a table.

    Both ways to bowl share it, since a search one way ends the player's search the other way.
    """

    ruleset = models.CharField(primary_key=True, max_length=20)

    def __str__(self) -> str:
        return self.ruleset
