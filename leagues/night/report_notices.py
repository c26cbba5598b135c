"""Keeps captains' reports and their notices in step with the league, after every write to it.

A new captain, a claimed entry, a closed week and an organizer's own typing all change who must answer.
"""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.notifications import outbox
from games.notifications.actions import notify, withdraw
from games.notifications.models import NoticeKind
from games.players.blocks import blocked_either_way
from leagues.core.lock import league_changed
from leagues.models import League, MatchReport, Pairing, Team, Week
from leagues.night import reports

LIFETIME = timedelta(days=14)
# The other captain usually answers first, which spares the organizers a mail for every match.
ORGANIZERS_DELAY = timedelta(hours=2)

_notify = partial(notify, kind=NoticeKind.LEAGUE, in_lobby=True)


@receiver(league_changed)
def follow_league(league: League, **_others: Any) -> None:
    if league.is_online:
        return
    pending = reports.unconfirmed_reports().filter(pairing__week__league=league)
    if not (listed := list(pending.select_related("sent_by", "answered_by"))):
        return
    scored = reports.fully_scored([report.pairing for report in listed])
    organizers = set(league.organizers.values_list("pk", flat=True))
    weeks = {report.pairing.week.number for report in listed}
    captains = {number: reports.captains_in(league, number) for number in weeks}
    current = outbox.current().filter(topic__in=[_topic(league.id, each.pairing_id) for each in listed])
    told = set(current.values_list("topic", "player", "key"))
    for report in listed:
        pairing, topic = report.pairing, _topic(league.id, report.pairing_id)
        pairing.week.league = league
        is_open = reports.takes_scores(pairing)
        if report.team_id not in pairing.team_ids or (is_open and pairing.id in scored):
            report.delete()
            continue
        due = dict(_who_answers(report, captains[pairing.week.number], organizers)) if is_open else {}
        have = {player: key for on_topic, player, key in told if on_topic == topic}
        for player_id in have.keys() - due.keys():
            withdraw(topic, player_id)
        _tell(report, {player: delay for player, delay in due.items() if have.get(player) != _key(report)})


def withdraw_notices(report: MatchReport) -> None:
    withdraw(_topic(report.pairing.week.league_id, report.pairing_id))


@receiver(pre_delete, sender=MatchReport)
def follow_deletion(instance: MatchReport, origin: Any, **_others: Any) -> None:
    """Withdraw a report's notices. If its match was taken off the schedule, tell the captain who sent it."""
    withdraw_notices(instance)
    is_off_schedule = getattr(origin, "model", type(origin)) in (Pairing, Week, Team)
    if is_off_schedule and instance.sent_by_id and not instance.is_confirmed:
        league = instance.pairing.week.league
        text = _(
            "%(league)s: week %(week)d no longer has %(match)s, so the scores that you sent are dropped."
        )
        _notify(
            instance.sent_by_id,
            topic=_topic(league.id, instance.pairing_id),
            key="dropped",
            text=text % _facts_of(instance),
            path=reverse("league-schedule", args=[league.id]),
            expires_at=timezone.now() + LIFETIME,
        )


def _who_answers(
    report: MatchReport, captains: dict[int, int], organizers: set[int]
) -> Iterator[tuple[int, timedelta]]:
    """Yield each player who should act, with how long to wait before mailing or pushing to them."""
    if not report.is_waiting:
        if report.team_id in captains:
            yield captains[report.team_id], timedelta()
        return
    others = (team for team in report.pairing.team_ids if team != report.team_id)
    rivals = {captains[team] for team in others if team in captains} - {report.sent_by_id}
    yield from ((player, ORGANIZERS_DELAY if rivals else timedelta()) for player in organizers - rivals)
    yield from ((player, timedelta()) for player in rivals)


def _tell(report: MatchReport, delays: dict[int, timedelta]) -> None:
    expires_at = report.changed_at + LIFETIME
    if not delays or expires_at <= timezone.now():
        return
    if report.is_waiting:
        sender, text = report.sent_by, _("%(league)s: confirm the scores of %(match)s in week %(week)d.")
    else:
        sender = report.answered_by
        text = _("%(league)s: your scores for week %(week)d were sent back: %(why)s")
    sender = sender if sender and sender.is_active else None
    blocked = set(blocked_either_way(sender).values_list("pk", flat=True)) if sender else set()
    for player_id in delays.keys() - blocked:
        _notify(
            player_id,
            topic=_topic(report.pairing.week.league_id, report.pairing_id),
            key=_key(report),
            text=text % _facts_of(report),
            path=report.get_absolute_url(),
            expires_at=expires_at,
            sender_id=sender.pk if sender else None,
            delay=delays[player_id],
        )


def _facts_of(report: MatchReport) -> dict[str, object]:
    week = report.pairing.week
    return {"league": week.league, "week": week.number, "match": report.pairing, "why": report.comment}


def _key(report: MatchReport) -> str:
    return f"{report.pk}/{report.version}/{report.status}"


def _topic(league_id: str, pairing_id: int) -> str:
    return f"league-report/{league_id}/{pairing_id}"
