from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.company.models import Challenge
from games.tables.models import Table


class Kind(models.TextChoices):
    TURN = "turn", _("Your turn")
    START = "start", _("A game's start")
    CHALLENGE = "challenge", _("A challenge")
    LEAGUE = "league", _("League reminders")


class Channel(models.TextChoices):
    PUSH = "push", _("By push")
    MAIL = "mail", _("By mail")


class Notice(models.Model):
    """Something to tell a player once."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=10, choices=Kind)
    topic = models.CharField(max_length=60, help_text=_("A notice replaces earlier ones on its topic."))
    key = models.CharField(max_length=60)
    text = models.CharField(max_length=300)
    path = models.CharField(max_length=200)
    # With these, it lapses when that roll is bowled or the game ends, and a ball need not withdraw it.
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")
    roll = models.PositiveSmallIntegerField(null=True)
    # With this, it lapses when the challenge is answered.
    challenge = models.ForeignKey(Challenge, models.CASCADE, null=True, related_name="+")
    by_mail = models.BooleanField(default=True, help_text=_("Mail is too slow for a live game."))
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    mailed_at = models.DateTimeField(null=True)
    pushed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "topic", "key"], name="one_notice_a_key"),)

    def __str__(self) -> str:
        return self.text


class Unsubscription(models.Model):
    """Its player gets no notices of one kind by one channel."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="unsubscriptions")
    channel = models.CharField(max_length=4, choices=Channel)
    kind = models.CharField(max_length=10, choices=Kind)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["player", "channel", "kind"], name="one_unsubscription"),
        )

    def __str__(self) -> str:
        return f"{self.player}: {self.kind} by {self.channel}"


class Device(models.Model):
    """A browser's push subscription."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Device {self.pk} of {self.player}"
