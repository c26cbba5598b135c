"""Telling a player of a challenge."""

from django.utils.translation import gettext as _

from games.company.models import Challenge
from games.notifications.actions import notify, withdraw
from games.notifications.models import Kind
from games.tables import clocks
from games.tables.templatetags.clocks import clock_in_words


def notify_challenge(challenge: Challenge) -> None:
    terms = {
        "name": challenge.challenger.username,
        "game": challenge.game_title,
        "clock": clock_in_words(challenge.clock_s),
    }
    notify(
        challenge.opponent_id,
        kind=Kind.CHALLENGE,
        topic=_topic_of(challenge),
        key=challenge.id,
        text=_("%(name)s challenges you: %(game)s, %(clock)s.") % terms,
        path=challenge.get_absolute_url(),
        expires_at=challenge.lapses_at,
        sender_id=challenge.challenger_id,
        by_mail=not clocks.is_live(challenge.clock_s),
    )


def withdraw_challenge_notice(challenge: Challenge) -> None:
    withdraw(_topic_of(challenge), challenge.opponent_id)


def _topic_of(challenge: Challenge) -> str:
    return f"challenge/{challenge.challenger_id}"
