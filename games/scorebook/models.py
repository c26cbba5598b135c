"""Games scored at a real alley. Nobody can verify them, so they are stored apart from online games."""

import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.rulesets import RULESET_TITLES
from games.keys import new_id, new_secret
from games.rules import RULESETS, Ruleset
from games.scorebook.lines import Line

MAX_NAME_LENGTH = 40


class AlleyGame(models.Model):
    """One game by up to eight bowlers. Its keeper is the player who enters the balls."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    keeper = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="alley_games")
    ruleset = models.CharField(_("game"), max_length=20)
    share_key = models.CharField(max_length=32, default=new_secret, unique=True, editable=False)
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    bowled_on = models.DateField(null=True, blank=True, help_text=_("The date that a pasted card gave."))

    class Meta:
        verbose_name = _("self-reported game")
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("scorebook-game", args=[self.id])

    @property
    def title(self) -> str:
        return str(RULESET_TITLES[self.ruleset])

    @property
    def date(self) -> datetime.date:
        """The card's own date, or else the day on which it was started, in the reader's time zone."""
        return self.bowled_on or timezone.localdate(self.created_at)

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self.ruleset]


class AlleyCard(models.Model):
    """One bowler's part of a game. It stores what was entered, and `line` scores that."""

    game = models.ForeignKey(AlleyGame, models.CASCADE, related_name="cards")
    seat = models.PositiveSmallIntegerField(help_text=_("From 0."))
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    entries = models.JSONField(help_text=_("For each frame, what was entered for each ball."))

    class Meta:
        verbose_name = _("self-reported card")
        ordering = ("seat",)
        constraints = (models.UniqueConstraint(fields=["game", "seat"], name="one_alley_card_a_seat"),)

    def __str__(self) -> str:
        return self.name

    @property
    def line(self) -> Line:
        return Line.of(self.game.rules, self.entries)


class Receipt(models.Model):
    """A change that has been made, and the note that answered it, so that a repeat changes nothing."""

    game = models.ForeignKey(AlleyGame, models.CASCADE, related_name="receipts")
    request_id = models.CharField(max_length=64)
    note = models.TextField(blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["game", "request_id"], name="one_receipt_a_request"),)

    def __str__(self) -> str:
        return self.request_id
