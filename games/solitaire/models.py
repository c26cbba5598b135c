from datetime import UTC, date
from typing import Self

from django.db import models
from django.db.models import F, Q, Window
from django.db.models.functions import Rank, TruncDate
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.dates import end_of_utc_day, utc_today
from games.keys import new_id, new_secret
from games.players.models import Player

DEFAULT_RULES = "sackson"
RULES_TITLES = {"sackson": _("Sackson's rules"), "pile-by-pile": _("Pile by pile")}


class DailyDeal(models.Model):
    """The seed that every game of one day's deal shares."""

    day = models.DateField(_("day"), primary_key=True)
    seed = models.CharField(max_length=32, default=new_secret, editable=False)

    def __str__(self) -> str:
        return self.day.isoformat()


class SolitaireGameQuerySet(models.QuerySet["SolitaireGame"]):
    def in_play(self) -> Self:
        return self.filter(finished_at=None)

    def finished(self) -> Self:
        return self.exclude(finished_at=None)

    def unaided(self) -> Self:
        """The games finished with no hint, and before the seed could be read in somebody else's log."""
        in_time = Q(day=None) | Q(day=TruncDate(F("finished_at"), tzinfo=UTC))
        return self.finished().filter(in_time, hinted=False)

    def leaderboard(self, day: date) -> Self:
        """The day's unaided games, best first, without guests' or marked players'. Ties share a `place`."""
        games = self.unaided().filter(day=day, player__is_active=True, player__guest_until=None)
        games = games.filter(player__marked_at=None).select_related("player")
        return games.annotate(place=Window(Rank(), order_by="-total")).order_by("-total", "finished_at")

    def bests(self) -> list["SolitaireGame"]:
        """The best unaided game under each rule set."""
        games = self.unaided().order_by("-total", "finished_at")
        return [best for rules in RULES_TITLES if (best := games.filter(rules=rules).first())]


class SolitaireGame(models.Model):
    """One game. Its seed and steps give its position, which is not stored. `total` is kept for lists."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id, editable=False)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="solitaire_games", verbose_name=_("player")
    )
    rules = models.CharField(_("rules"), max_length=20)
    seed = models.CharField(max_length=32, default=new_secret, editable=False)
    day = models.DateField(_("deal of the day"), null=True, blank=True)
    hinted = models.BooleanField(_("hinted"), default=False)
    total = models.PositiveSmallIntegerField(_("total"), default=0)
    started_at = models.DateTimeField(_("started"), default=timezone.now, db_index=True)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    objects = SolitaireGameQuerySet.as_manager()

    class Meta:
        verbose_name = _("solitaire game")
        verbose_name_plural = _("solitaire games")
        ordering = ["-started_at", "id"]
        constraints = [models.UniqueConstraint(fields=["day", "player"], name="one_try_at_the_days_deal")]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("solitaire-game", args=[self.id])

    @property
    def title(self) -> str:
        return str(RULES_TITLES[self.rules])

    @property
    def is_late(self) -> bool:
        """Whether it is a deal of the day that was not finished in its day."""
        return self.day is not None and end_of_utc_day(self.day) <= (self.finished_at or timezone.now())

    @property
    def is_published(self) -> bool:
        """Whether its seed, and all that would give the cards away, may be shown."""
        return self.finished_at is not None and (self.day is None or self.day < utc_today())


class Step(models.Model):
    """One move or undo, made when the game was at `version`. Steps are only ever added."""

    game = models.ForeignKey(SolitaireGame, models.CASCADE, related_name="steps", db_index=False)
    version = models.PositiveSmallIntegerField()
    request_id = models.CharField(max_length=64)
    move = models.JSONField()

    class Meta:
        ordering = ["version"]
        constraints = [
            models.UniqueConstraint(fields=["game", "version"], name="one_step_from_each_version"),
            models.UniqueConstraint(fields=["game", "request_id"], name="one_step_for_each_request"),
        ]

    def __str__(self) -> str:
        return f"{self.game_id} {self.version}"
