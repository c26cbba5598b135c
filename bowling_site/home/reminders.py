"""A league's reminders, as notices: one when a series can be bowled, and one on its last day."""

from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _

from games.notifications.actions import notify, withdraw
from games.notifications.models import Kind
from leagues import signals, windows
from leagues.models import Series, Week
from leagues.outings import Outing

LAST_DAY = timedelta(hours=24)


@receiver(signals.games_owed)
def games_owed(outings: list[Outing], **_others: Any) -> None:
    for outing in outings:
        if outing.bowler.player_id:
            remind(outing.bowler.player_id, outing)


@receiver(signals.series_bowled)
def series_bowled(series: Series, **_others: Any) -> None:
    if series.bowler and series.bowler.player_id:
        withdraw(topic_of(series.week), series.bowler.player_id)


def remind(player_id: int, outing: Outing) -> None:
    league, place = outing.week.league, outing.places[0]
    if place.ends_at - timezone.now() > LAST_DAY:
        stage, text = "open", _("%(league)s: week %(week)d is open until %(end)s.")
    else:
        stage, text = "last-day", _("%(league)s: last day to bowl week %(week)d, which ends %(end)s.")
    end = dateformat.format(place.ends_at.astimezone(league.zone), "D j M, H:i T")
    notify(
        player_id,
        topic=topic_of(outing.week),
        # A postponement is news. The few seconds that a restart adds are not.
        key=f"{stage}/{windows.planned_end(place.pairing).isoformat()}",
        kind=Kind.LEAGUE,
        text=text % {"league": league, "week": outing.week.number, "end": end},
        path=league.get_absolute_url(),
        expires_at=place.ends_at,
        in_lobby=True,
    )


def topic_of(week: Week) -> str:
    return f"league/{week.league_id}/{week.number}"
