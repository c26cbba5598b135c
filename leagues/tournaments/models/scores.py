"""What was bowled in a tournament, and the changes that were made to it afterwards."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.tables.models import Table
from leagues.tournaments.draws.finals import Slot
from leagues.tournaments.draws.matches import Pinfall, ScoreState
from leagues.tournaments.models.entries import Entry
from leagues.tournaments.models.tournaments import Tournament

STATE_TITLES = {
    ScoreState.IN_PLAY.value: _("In play"),
    ScoreState.BOWLED.value: _("Bowled"),
    ScoreState.ABANDONED.value: _("Not finished"),
    ScoreState.ABSENT.value: _("Did not turn up"),
}


class FinalsMatch(models.Model):
    """Two entries that the draw has put in a slot. It counts only while the draw still does so.

    A correction can set a match aside. Its scores are kept, and count again if the correction is undone.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches", db_index=False)
    round = models.PositiveSmallIntegerField(_("round"))
    number = models.PositiveSmallIntegerField(_("number"))
    # In the order of their ids, since a correction can swap their seeds.
    one = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    other = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    called_at = models.DateTimeField(
        null=True, help_text=_("Since when it has waited online for its game, or for a roll-off.")
    )

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        constraints = (
            models.UniqueConstraint(
                fields=["tournament", "round", "number", "one", "other"], name="one_match_a_pair_and_slot"
            ),
            models.CheckConstraint(condition=models.Q(one__lt=models.F("other")), name="match_in_id_order"),
        )

    def __str__(self) -> str:
        return f"{self.one} v {self.other}"

    @property
    def slot(self) -> Slot:
        return Slot(self.round, self.number)

    def has_turned_up(self, entry: Entry) -> bool:
        """Whether an entry has answered this call. A bot always has."""
        if entry.player is None:
            return bool(entry.bot)
        return bool(entry.seen_at and self.called_at and entry.seen_at >= self.called_at)


class Score(models.Model):
    """One entry's qualifying game, or its game or roll-off in a match."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="scores")
    match = models.ForeignKey(FinalsMatch, models.CASCADE, null=True, related_name="scores")
    number = models.PositiveSmallIntegerField(_("number"))
    state = models.CharField(_("state"), max_length=10, choices=STATE_TITLES, default=ScoreState.BOWLED.value)
    # Null until the first ball. While the game is in play, these are the pins so far.
    pins = models.PositiveSmallIntegerField(_("pins"), null=True)
    frame = models.PositiveSmallIntegerField(_("frame of the latest ball"), null=True)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="tournament_scores")
    seat_number = models.PositiveSmallIntegerField(_("seat at the table"), default=0)

    class Meta:
        verbose_name = _("score")
        verbose_name_plural = _("scores")
        constraints = (
            models.UniqueConstraint(
                fields=["entry", "number"], condition=models.Q(match=None), name="one_try_at_a_game"
            ),
            models.UniqueConstraint(fields=["match", "entry", "number"], name="one_try_in_a_match"),
            models.UniqueConstraint(
                fields=["entry"], condition=models.Q(state="in_play"), name="one_game_at_a_time"
            ),
        )

    def __str__(self) -> str:
        return f"{self.entry}: {self.pins}"

    @property
    def is_in_play(self) -> bool:
        return self.state == ScoreState.IN_PLAY

    @property
    def pinfall(self) -> Pinfall:
        return Pinfall(self.pins or 0, ScoreState(self.state))


class Amendment(models.Model):
    """A score that was voided or corrected, listed for everybody with the reason."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="amendments")
    # Null if an admin of the site voided the game.
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    reason = models.CharField(_("reason"), max_length=200)
    changes = models.JSONField(_("changes"), default=list)
    made_at = models.DateTimeField(_("made at"), default=timezone.now)

    class Meta:
        verbose_name = _("correction")
        verbose_name_plural = _("corrections")
        ordering = ("-id",)

    def __str__(self) -> str:
        return self.reason
