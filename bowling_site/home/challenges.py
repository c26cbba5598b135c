"""A challenge, as a notice."""

from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from bowling_site.home import outbox
from bowling_site.home.models import Kind
from bowling_site.home.templatetags.clocks import clock_in_words
from games.company import signals
from games.company.models import Challenge
from games.tables import clocks

# Or else challenging and withdrawing over and over would fill somebody's inbox.
BETWEEN_MAILS = timedelta(hours=12)


@receiver(signals.challenged)
def challenged(challenge: Challenge, **_others: Any) -> None:
    topic = f"challenge/{challenge.challenger_id}"
    just_mailed = challenge.opponent.notices.filter(topic=topic, mailed_at__gt=timezone.now() - BETWEEN_MAILS)
    terms = {
        "name": challenge.challenger.username,
        "game": challenge.game_title,
        "clock": clock_in_words(challenge.clock_s),
    }
    outbox.post(
        challenge.opponent_id,
        topic,
        challenge.id,
        kind=Kind.CHALLENGE,
        text=_("%(name)s challenges you: %(game)s, %(clock)s.") % terms,
        path=challenge.get_absolute_url(),
        challenge=challenge,
        by_mail=not (clocks.is_live(challenge.clock_s) or just_mailed.exists()),
        expires_at=challenge.lapses_at,
    )
