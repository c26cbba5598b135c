"""The day's leaderboard, and a player's bests. Only unaided games count."""

from datetime import date

from django.db.models import F, QuerySet, Window
from django.db.models.functions import Rank

from games.players.models import Player
from games.solitaire.models import SolitaireGame
from games.solitaire.rules import RULES


def leaderboard(day: date) -> QuerySet[SolitaireGame]:
    """Each game has a `place`, which equal totals share."""
    games = SolitaireGame.objects.unaided().filter(day=day, player__is_active=True).select_related("player")
    return games.annotate(place=Window(Rank(), order_by=F("total").desc())).order_by("-total", "finished_at")


def personal_bests(player: Player) -> list[SolitaireGame]:
    games = player.solitaire_games.unaided().order_by("-total", "finished_at")
    return [best for rules in RULES if (best := games.filter(rules=rules).first())]
