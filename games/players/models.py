import secrets
from datetime import datetime, timedelta
from typing import ClassVar, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.contrib.auth.models import AbstractBaseUser, PermissionsMixin, UserManager
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.players.names import MAX_NAME_LENGTH, validate_name
from physics import Hand

NAME_IS_TAKEN = _("Somebody already bowls under that name.")


class Theme(models.TextChoices):
    SYSTEM = "system", _("Same as your device")
    LIGHT = "light", _("Light")
    DARK = "dark", _("Dark")


HAND_CHOICES = {Hand.RIGHT.value: _("Right hand"), Hand.LEFT.value: _("Left hand")}


class SpeedUnit(models.TextChoices):
    MPH = "mph", _("mph")
    KM_H = "km/h", _("km/h")
    M_S = "m/s", _("m/s")


class Player(AbstractBaseUser, PermissionsMixin):
    """A person with an account, or a guest. A bot is not a player: it is a level on a seat."""

    username = models.CharField(
        _("name"),
        max_length=MAX_NAME_LENGTH,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_IS_TAKEN},
    )
    email = models.EmailField(_("email address"), blank=True)
    is_active = models.BooleanField(_("active"), default=True, help_text=_("Off while suspended."))
    is_staff = models.BooleanField(_("admin"), default=False)
    date_joined = models.DateTimeField(_("joined"), default=timezone.now)
    deleted_at = models.DateTimeField(_("deleted"), null=True, editable=False)
    guest_until = models.DateTimeField(
        _("guest until"), null=True, editable=False, help_text=_("Blank for a player who has signed up.")
    )
    marked_at = models.DateTimeField(
        _("marked"), null=True, editable=False, help_text=_("When an admin marked them for unfair play.")
    )
    # Here, and not in a table of their own, since every page reads them.
    theme = models.CharField(_("theme"), max_length=6, choices=Theme, default=Theme.SYSTEM)
    sound = models.BooleanField(_("sound"), default=True)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True, editable=False)
    hand = models.CharField(_("hand"), max_length=5, choices=HAND_CHOICES, default=Hand.RIGHT.value)
    by_hand = models.BooleanField(
        _("bowls by hand"),
        null=True,
        blank=True,
        help_text=_("Blank until they choose between that and the sliders."),
    )
    speed_unit = models.CharField(_("speed in"), max_length=4, choices=SpeedUnit, default=SpeedUnit.MPH)
    ball_look = models.CharField(_("look of the ball"), max_length=20, blank=True, editable=False)

    objects: ClassVar[UserManager[Self]] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = [
            models.UniqueConstraint(
                Lower("username"), name="one_name_in_any_case", violation_error_message=NAME_IS_TAKEN
            ),
        ]
        indexes = [
            models.Index(
                fields=["guest_until"], condition=Q(guest_until__isnull=False), name="guests_by_expiry"
            ),
            models.Index(fields=["marked_at"], condition=Q(marked_at__isnull=False), name="marked_players"),
        ]
        permissions = [("mark_player", "Can mark a player for unfair play")]

    @property
    def is_guest(self) -> bool:
        return self.guest_until is not None

    @property
    def is_marked(self) -> bool:
        return self.marked_at is not None

    @property
    def can_be_rated(self) -> bool:
        return not (self.is_guest or self.is_marked)

    @property
    def zone(self) -> ZoneInfo | None:
        """The time zone that their browser was last in, if this machine knows it."""
        try:
            return ZoneInfo(self.time_zone) if self.time_zone else None
        except ZoneInfoNotFoundError:
            return None


class Token(models.Model):
    """Lets a program use the API as a player. The secret itself is never stored."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens", verbose_name=_("player"))
    name = models.CharField(_("name"), max_length=60)
    digest = models.CharField(_("digest"), max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("made"), default=timezone.now)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")
        ordering = ["-created_at", "-id"]

    def __str__(self) -> str:
        return self.name


class Block(models.Model):
    """Records that one player wants no challenges, games or cheers from another."""

    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocked_by")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="block_another"),
        )

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"


def new_invitation_code() -> str:
    return secrets.token_hex(16)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def usable(self, code: str) -> Self:
        return self.filter(code=code, places__gt=0, expires_at__gt=timezone.now())


class Invitation(models.Model):
    """A link that lets a set number of people sign up while INVITE_ONLY is set."""

    code = models.CharField(max_length=32, unique=True, default=new_invitation_code, editable=False)
    note = models.CharField(_("for"), max_length=100, blank=True)
    places = models.PositiveSmallIntegerField(
        _("places left"), default=1, validators=[MinValueValidator(1), MaxValueValidator(1000)]
    )
    expires_at = models.DateTimeField(_("expires"), default=in_two_weeks)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.note or f"{self._meta.verbose_name} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("club-invitation", args=[self.code])
