"""What a league tells its people: reminders to bowl, requests to join, substitutes' offers and roll-offs."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.dates import moment_in_words
from games.notifications.actions import notify, withdraw
from games.notifications.models import NoticeKind
from games.players.models import Player
from leagues.models import Bowler, JoinRequest, League, Pairing, StandIn, Week

LAST_DAY = timedelta(hours=24)
REQUEST_LIFETIME = timedelta(days=30)
ANSWER_LIFETIME = timedelta(days=3)
ROLL_OFF_LIFETIME = timedelta(days=180)

_notify = partial(notify, kind=NoticeKind.LEAGUE, in_lobby=True)


def remind(player: Player, pairing: Pairing, ends_at: datetime) -> None:
    """Remind a player to bowl: once when their match opens, and once on its last day."""
    week, league = pairing.week, pairing.week.league
    if ends_at - timezone.now() > LAST_DAY:
        stage, text = "open", _("%(league)s: week %(week)d is open until %(end)s.")
    else:
        stage, text = "last-day", _("%(league)s: last day to bowl week %(week)d, which ends %(end)s.")
    end = moment_in_words(ends_at, player.zone or league.zone)
    text %= {"league": league.name_with_way, "week": week.number, "end": end}
    # Keyed by the planned end, since a postponement is news but the seconds that a restart adds are not.
    key, path = f"{stage}/{pairing.planned_end.isoformat()}", league.get_absolute_url()
    _notify(player.pk, topic=_week_topic(week), key=key, text=text, path=path, expires_at=ends_at)


def withdraw_reminder(bowler: Bowler, week: Week) -> None:
    if bowler.player_id:
        withdraw(_week_topic(week), bowler.player_id)


def withdraw_reminders(week: Week) -> None:
    withdraw(_week_topic(week))


def withdraw_from_leaver(bowler: Bowler) -> None:
    """Withdraw the notices that lead to pages which a bowler who has left can no longer open."""
    if bowler.player_id:
        withdraw(_answer_topic(bowler.league), bowler.player_id)
    for week in bowler.league.weeks.filter(id__in=Pairing.objects.unsettled().values("week")):
        withdraw_reminder(bowler, week)


def notify_request(request: JoinRequest) -> None:
    league, asker = request.league, request.player
    withdraw(_answer_topic(league), asker.pk)
    text = _("%(player)s asks to join %(league)s.") % {"player": asker, "league": league}
    notice = {"topic": _request_topic(request), "key": str(request.pk), "text": text}
    _ask(league.organizers.all(), league, asker.pk, expires_at=timezone.now() + REQUEST_LIFETIME, **notice)


def notify_request_answered(request: JoinRequest, *, is_accepted: bool) -> None:
    league = request.league
    if is_accepted:
        text, path = _("You are in %s.") % league.name_with_way, league.get_absolute_url()
    else:
        text, path = _("%s has declined your request to join.") % league, reverse("leagues")
    _answer(request.player_id, topic=_answer_topic(league), key=str(request.pk), text=text, path=path)


@receiver(post_delete, sender=JoinRequest)
def withdraw_request(instance: JoinRequest, **_others: Any) -> None:
    withdraw(_request_topic(instance))


def notify_offer(offer: StandIn, expires_at: datetime) -> None:
    league = offer.team.league
    deciders = Player.objects.filter(Q(organized_leagues=league) | Q(league_entries__captain_of=offer.team))
    text = _("%(league)s: %(bowler)s offers to stand in for %(team)s in week %(week)d.") % _facts_of(offer)
    notice = {"topic": _offer_topic(offer), "key": str(offer.pk), "text": text}
    _ask(deciders.distinct(), league, offer.bowler.player_id, expires_at=expires_at, **notice)


def notify_offer_answered(offer: StandIn, *, is_accepted: bool) -> None:
    if is_accepted:
        text = _("%(league)s: you can bowl for %(team)s in week %(week)d.")
    else:
        text = _("%(league)s: %(team)s does not need you in week %(week)d.")
    if player_id := offer.bowler.player_id:
        key, path = f"{offer.pk}/{is_accepted}", offer.team.league.get_absolute_url()
        _answer(player_id, topic=_offer_topic(offer), key=key, text=text % _facts_of(offer), path=path)


@receiver(post_delete, sender=StandIn)
def withdraw_offer(instance: StandIn, **_others: Any) -> None:
    """Withdraw the notices of a substitute's offer and of its acceptance."""
    withdraw(_offer_topic(instance))


def notify_roll_off(league: League, week_number: int, ties: str) -> None:
    """Ask the organizers to settle some ties. They are mailed once for each week that has any."""
    text = _("%(league)s: %(ties)s Name the winner of the roll-off.") % {"league": league, "ties": ties}
    notice: dict[str, Any] = {"topic": _roll_off_topic(league), "key": str(week_number), "text": text}
    path, expires_at = reverse("league-rulings", args=[league.id]), timezone.now() + ROLL_OFF_LIFETIME
    for organizer in league.organizers.all():
        _notify(organizer.pk, path=path, expires_at=expires_at, **notice)


def withdraw_roll_off(league: League) -> None:
    withdraw(_roll_off_topic(league))


def _ask(deciders: QuerySet[Player], league: League, sender_id: int | None, **notice: Any) -> None:
    """Notify those who can answer, apart from the sender and anybody who has blocked them."""
    for decider in deciders.exclude(Q(pk=sender_id) | Q(blocks__blocked=sender_id)):
        _notify(decider.pk, path=reverse("league-people", args=[league.id]), sender_id=sender_id, **notice)


def _answer(player_id: int, **notice: Any) -> None:
    _notify(player_id, expires_at=timezone.now() + ANSWER_LIFETIME, **notice)


def _facts_of(offer: StandIn) -> dict[str, object]:
    team = offer.team
    return {
        "league": team.league.name_with_way,
        "bowler": offer.bowler,
        "team": team,
        "week": offer.week.number,
    }


def _week_topic(week: Week) -> str:
    return f"league/{week.league_id}/{week.number}"


def _request_topic(request: JoinRequest) -> str:
    return f"league-request/{request.league_id}/{request.player_id}"


def _answer_topic(league: League) -> str:
    return f"league-answer/{league.id}"


def _roll_off_topic(league: League) -> str:
    return f"league-roll-off/{league.id}"


def _offer_topic(offer: StandIn) -> str:
    return f"league-offer/{offer.week_id}/{offer.bowler_id}"
