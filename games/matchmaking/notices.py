"""Telling players of challenges and rematches, and of a no to either."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.matchmaking.models import Challenge, RematchOffer
from games.notifications.actions import notify, withdraw
from games.notifications.models import NoticeKind
from games.players.models import Player
from games.tables import clocks
from games.tables.models import Table
from games.tables.notifications import NOTICE_DELAY
from games.tables.templatetags.clocks import clock_in_words

# Long enough for somebody who looks in once a day.
DECLINE_SHOWN_FOR = timedelta(days=2)


def notify_challenge(challenge: Challenge) -> None:
    notify(
        challenge.opponent_id,
        kind=NoticeKind.CHALLENGE,
        topic=_topic_of(challenge),
        key=challenge.id,
        text=_("%(name)s challenges you: %(game)s, %(clock)s.") % _terms(challenge.challenger, challenge),
        path=challenge.get_absolute_url(),
        expires_at=challenge.lapses_at,
        sender_id=challenge.challenger_id,
        by_mail=not clocks.is_live(challenge.clock_s),
    )


def withdraw_challenge_notice(challenge: Challenge) -> None:
    withdraw(_topic_of(challenge), challenge.opponent_id)


def notify_declined_challenge(challenge: Challenge) -> None:
    notify(
        challenge.challenger_id,
        kind=NoticeKind.CHALLENGE,
        topic=_decline_topic_of(challenge),
        key=challenge.id,
        text=_("%(name)s declined your challenge: %(game)s, %(clock)s.")
        % _terms(challenge.opponent, challenge),
        path=challenge.get_absolute_url(),
        expires_at=timezone.now() + DECLINE_SHOWN_FOR,
        sender_id=challenge.opponent_id,
        by_mail=not clocks.is_live(challenge.clock_s),
        in_lobby=True,
    )


def withdraw_earlier_decline(challenge: Challenge) -> None:
    withdraw(_decline_topic_of(challenge), challenge.challenger_id)


def notify_rematch_offer(offer: RematchOffer, opponent: Player) -> None:
    text = _("%(name)s offers you a rematch: %(game)s, %(clock)s.")
    _notify_of_rematch(offer, opponent, offer.player, "offered", text)


def notify_declined_rematch(offer: RematchOffer, opponent: Player) -> None:
    text = _("%(name)s declined your rematch: %(game)s, %(clock)s.")
    _notify_of_rematch(offer, offer.player, opponent, "declined", text)


def withdraw_rematch_notices(table_id: str, player_id: int | None = None) -> None:
    withdraw(_rematch_topic_of(table_id), player_id)


def _notify_of_rematch(offer: RematchOffer, player: Player, sender: Player, deed: str, text: str) -> None:
    notify(
        player.pk,
        kind=NoticeKind.CHALLENGE,
        topic=_rematch_topic_of(offer.table_id),
        key=f"{deed}/{sender.pk}",
        text=text % _terms(sender, offer.table),
        path=offer.table.get_absolute_url(),
        expires_at=offer.lapses_at,
        sender_id=sender.pk,
        by_mail=not offer.table.is_live,
        in_lobby=True,
        delay=NOTICE_DELAY,
    )


def _terms(sender: Player, game: Challenge | Table) -> dict[str, str]:
    return {"name": sender.username, "game": game.game_title, "clock": clock_in_words(game.clock_s)}


def _topic_of(challenge: Challenge) -> str:
    return f"challenge/{challenge.challenger_id}"


def _decline_topic_of(challenge: Challenge) -> str:
    return f"challenge-declined/{challenge.opponent_id}"


def _rematch_topic_of(table_id: str) -> str:
    return f"rematch/{table_id}"
