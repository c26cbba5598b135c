from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_TEXT_LENGTH = 300


class NoticeKind(models.TextChoices):
    TURN = "turn", _("Your turn")
    START = "start", _("A game's start")
    CHALLENGE = "challenge", _("Challenges and rematches")
    LEAGUE = "league", _("League reminders and requests")
    TOURNAMENT = "tournament", _("Tournament matches and results")


class Channel(models.TextChoices):
    PUSH = "push", _("By push")
    MAIL = "mail", _("By mail")


class Notice(models.Model):
    """A message for one player, which is sent at most once by each channel."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=NoticeKind)
    topic = models.CharField(max_length=60, help_text=_("A notice replaces earlier ones on its topic."))
    key = models.CharField(max_length=60)
    text = models.CharField(max_length=MAX_TEXT_LENGTH)
    path = models.CharField(max_length=200)
    by_mail = models.BooleanField(default=True, help_text=_("Mail is too slow for a live game."))
    in_lobby = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    send_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    mailed_at = models.DateTimeField(null=True)
    mail_failures = models.PositiveSmallIntegerField(default=0)
    mail_retry_at = models.DateTimeField(null=True)
    mail_rejected_at = models.DateTimeField(null=True)
    pushed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "topic", "key"], name="one_notice_a_key"),)
        indexes = (models.Index(fields=["topic"], name="notices_by_topic"),)

    def __str__(self) -> str:
        return self.text


class Unsubscription(models.Model):
    """Records that a player wants no notices of one kind by one channel."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="unsubscriptions")
    channel = models.CharField(max_length=4, choices=Channel)
    kind = models.CharField(max_length=10, choices=NoticeKind)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["player", "channel", "kind"], name="one_unsubscription"),
        )

    def __str__(self) -> str:
        return f"{self.player}: {self.kind} by {self.channel}"


class Device(models.Model):
    """A browser's push subscription, which lasts as long as that browser is signed in."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    session_key = models.CharField(max_length=40, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Device {self.pk} of {self.player}"
