"""What blocking a player does to challenges and rematches."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.matchmaking.models import Challenge, ChallengeAnswer, RematchOffer
from games.matchmaking.notifications import withdraw_rematch_notices
from games.notifications.actions import withdraw_between
from games.players.blocks import has_blocked
from games.players.models import Player


def withdraw_offers(player: Player, other: Player, **_signal: object) -> None:
    """When a player blocks another, take back their challenges and rematch offers, and the notices."""
    challenges = Challenge.objects.open().filter(challenger=player, opponent=other)
    challenges.update(answer=ChallengeAnswer.WITHDRAWN)
    for offer in RematchOffer.objects.filter(player=player, table__seats__player=other):
        offer.delete()
        withdraw_rematch_notices(offer.table_id)
    withdraw_between(player.pk, other.pk)


def check_not_blocking(player: Player, other: Player) -> None:
    if has_blocked(player, other):
        detail = _("You have blocked %s. Unblock them first.") % other.username
        raise Conflict("blocked_by_you", detail, field="name")
