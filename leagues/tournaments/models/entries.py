"""A bowler's entry in a tournament."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.players.models import HAND_CHOICES
from leagues.tournaments.models.tournaments import Tournament
from physics import Hand


class Withdrawal(models.TextChoices):
    """Why an entry is out of the tournament."""

    OWN = "own", _("Withdrew")
    REMOVED = "removed", _("Removed by the organizer")
    # Marked or suspended. Other players are not told which.
    BARRED = "barred", _("Removed by an admin")


class Entry(models.Model):
    """A player, a bot, or somebody whose name the organizer of an alley's tournament typed."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="tournament_entries"
    )
    bot = models.PositiveSmallIntegerField(_("bot's level"), null=True)
    # Blank for a player, who bowls under the name of their account. A guest who has gone leaves theirs here.
    given_name = models.CharField(_("name"), max_length=80, blank=True)
    average = models.PositiveSmallIntegerField(_("average"), null=True)
    hand = models.CharField(_("hand"), max_length=5, choices=HAND_CHOICES, default=Hand.RIGHT.value)
    withdrawal = models.CharField(_("withdrawal"), max_length=10, choices=Withdrawal, blank=True)
    entered_at = models.DateTimeField(_("entered at"), default=timezone.now)
    withdrawn_at = models.DateTimeField(_("withdrew at"), null=True)
    # Somebody who leaves after qualifying stays on its board, so that the others keep their seeds.
    is_ranked = models.BooleanField(default=True)
    seen_at = models.DateTimeField(null=True, help_text=_("When they last started a game or turned up."))
    # A copy of what the draw says, so that a profile finds its wins without drawing each tournament.
    place = models.PositiveSmallIntegerField(_("finishing place"), null=True)

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["tournament", "player"], name="enter_once"),)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.given_name or (self.player.username if self.player else "")

    @property
    def shown_withdrawal(self) -> str:
        """Tell the organizer why it is out. Nobody but its player is told that an admin barred them."""
        is_private = self.withdrawal == Withdrawal.BARRED
        return str(Withdrawal.OWN.label) if is_private else self.get_withdrawal_display()

    def go_out(self, why: Withdrawal) -> None:
        if not self.withdrawal:
            self.withdrawn_at, self.is_ranked = timezone.now(), not self.tournament.is_qualifying
        self.withdrawal = why
        self.save(update_fields=["withdrawal", "withdrawn_at", "is_ranked"])

    def come_back(self) -> None:
        """Put the entry back in its locked tournament, with the games that it had bowled."""
        self.withdrawal, self.withdrawn_at, self.is_ranked = "", None, True
        self.save(update_fields=["withdrawal", "withdrawn_at", "is_ranked"])
