"""What a league tells its people: reminders to bowl, requests to join, and substitutes' offers."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _

from games.notifications.actions import notify, withdraw
from games.notifications.models import NoticeKind
from games.players.models import Player
from leagues.models import Bowler, JoinRequest, League, StandIn, Week
from leagues.online.bowler_weeks import BowlerWeek
from leagues.schedule import deadlines

LAST_DAY = timedelta(hours=24)
REQUEST_LIFETIME = timedelta(days=30)
ANSWER_LIFETIME = timedelta(days=3)


def remind(player: Player, bowler_week: BowlerWeek) -> None:
    """Once when a series can be bowled, and once on its last day."""
    league, place = bowler_week.week.league, bowler_week.places[0]
    if place.ends_at - timezone.now() > LAST_DAY:
        stage, text = "open", _("%(league)s: week %(week)d is open until %(end)s.")
    else:
        stage, text = "last-day", _("%(league)s: last day to bowl week %(week)d, which ends %(end)s.")
    end = dateformat.format(place.ends_at.astimezone(player.zone or league.zone), "D j M, H:i T")
    notify(
        player.pk,
        kind=NoticeKind.LEAGUE,
        topic=_week_topic(bowler_week.week),
        # A postponement is news. The few seconds that a restart adds are not.
        key=f"{stage}/{deadlines.planned_end(place.pairing).isoformat()}",
        text=text % {"league": league, "week": bowler_week.week.number, "end": end},
        path=league.get_absolute_url(),
        expires_at=place.ends_at,
        in_lobby=True,
    )


def withdraw_reminder(bowler: Bowler, week: Week) -> None:
    if bowler.player_id:
        withdraw(_week_topic(week), bowler.player_id)


def withdraw_from_leaver(bowler: Bowler) -> None:
    """These lead to pages that a leaver can no longer open."""
    if bowler.player_id:
        withdraw(_answer_topic(bowler.league), bowler.player_id)
    weeks = deadlines.unsettled_pairings().values("week")
    for week in bowler.league.weeks.filter(id__in=weeks):
        withdraw_reminder(bowler, week)


def notify_request(request: JoinRequest) -> None:
    league, asker = request.league, request.player
    withdraw(_answer_topic(league), asker.pk)
    for organizer in _open_to(asker.pk, league.organizers.all()):
        notify(
            organizer.pk,
            kind=NoticeKind.LEAGUE,
            topic=_request_topic(request),
            key=str(request.pk),
            text=_("%(player)s asks to join %(league)s.") % {"player": asker, "league": league},
            path=reverse("league-people", args=[league.id]),
            expires_at=timezone.now() + REQUEST_LIFETIME,
            sender_id=asker.pk,
            in_lobby=True,
        )


def withdraw_request(request: JoinRequest) -> None:
    withdraw(_request_topic(request))


def notify_request_answered(request: JoinRequest, *, is_accepted: bool) -> None:
    league = request.league
    text = _("You are in %s.") if is_accepted else _("%s has declined your request to join.")
    path = league.get_absolute_url() if is_accepted else reverse("leagues")
    _answer(request.player_id, _answer_topic(league), str(request.pk), text % league, path)


def notify_offer(offer: StandIn, expires_at: datetime) -> None:
    league, sender_id = offer.team.league, offer.bowler.player_id
    deciders = Player.objects.filter(Q(organized_leagues=league) | Q(league_entries__captain_of=offer.team))
    text = _("%(league)s: %(bowler)s offers to stand in for %(team)s in week %(week)d.")
    for decider in _open_to(sender_id, deciders.distinct()):
        notify(
            decider.pk,
            kind=NoticeKind.LEAGUE,
            topic=_offer_topic(offer),
            key=str(offer.pk),
            text=text % _facts_of(offer),
            path=reverse("league-people", args=[league.id]),
            expires_at=expires_at,
            sender_id=sender_id,
            in_lobby=True,
        )


def withdraw_offer(offer: StandIn) -> None:
    """Both the offer and its acceptance."""
    withdraw(_offer_topic(offer))


def notify_offer_answered(offer: StandIn, *, is_accepted: bool) -> None:
    if is_accepted:
        text = _("%(league)s: you can bowl for %(team)s in week %(week)d.")
    else:
        text = _("%(league)s: %(team)s does not need you in week %(week)d.")
    if player_id := offer.bowler.player_id:
        key = f"{offer.pk}/{is_accepted}"
        _answer(
            player_id, _offer_topic(offer), key, text % _facts_of(offer), offer.team.league.get_absolute_url()
        )


def _answer(player_id: int, topic: str, key: str, text: str, path: str) -> None:
    until = timezone.now() + ANSWER_LIFETIME
    notify(
        player_id,
        kind=NoticeKind.LEAGUE,
        topic=topic,
        key=key,
        text=text,
        path=path,
        expires_at=until,
        in_lobby=True,
    )


def _open_to(sender_id: int | None, players: QuerySet[Player]) -> QuerySet[Player]:
    return players.exclude(Q(pk=sender_id) | Q(blocks__blocked=sender_id))


def _facts_of(offer: StandIn) -> dict[str, object]:
    return {
        "league": offer.team.league,
        "bowler": offer.bowler,
        "team": offer.team,
        "week": offer.week.number,
    }


def _week_topic(week: Week) -> str:
    return f"league/{week.league_id}/{week.number}"


def _request_topic(request: JoinRequest) -> str:
    return f"league-request/{request.league_id}/{request.player_id}"


def _answer_topic(league: League) -> str:
    return f"league-answer/{league.id}"


def _offer_topic(offer: StandIn) -> str:
    return f"league-offer/{offer.week_id}/{offer.bowler_id}"
