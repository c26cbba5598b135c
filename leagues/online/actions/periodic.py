"""Opening and closing online weeks, and reminding bowlers. All of it is safe to run twice, late or never."""

import logging
from collections.abc import Callable, Iterable

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from leagues.core.lock import locked_league
from leagues.models import Bowler, Game, Pairing, Venue, Week
from leagues.online import notifications
from leagues.online.bowler_weeks import open_weeks
from leagues.schedule import deadlines
from leagues.schedule.actions.closing import close_week, settle_pairing

logger = logging.getLogger(__name__)


def open_and_close_weeks() -> None:
    due = (
        *weeks_past_their_end().values_list("league", flat=True),
        *matches_past_their_end().values_list("week__league", flat=True),
        *weeks_to_open().values_list("league", flat=True),
    )
    for_each_league(due, advance_league)


def send_reminders() -> None:
    for_each_league(deadlines.unsettled_pairings().values_list("week__league", flat=True), remind)


def for_each_league(league_ids: Iterable[str], step: Callable[[str], None]) -> None:
    for league_id in sorted(set(league_ids)):
        try:
            step(league_id)
        except Exception:
            logger.exception("League %s is left until the next round", league_id)


def advance_league(league_id: str) -> None:
    # Asked before the lock as well, since taking it makes every open sheet reload.
    if not (ended_matches(league_id) or ended_weeks(league_id) or weeks_to_open().filter(league=league_id)):
        return
    with locked_league(league_id):
        for pairing in ended_matches(league_id):
            settle_pairing(pairing)
        for week in ended_weeks(league_id):
            close_week(week)
        for week in weeks_to_open().filter(league=league_id):
            open_week(week)


def open_week(week: Week) -> None:
    least = min(week.closes_at - week.opens_at, deadlines.LAST_STRETCH)
    week.closes_at = max(week.closes_at, timezone.now() + least)
    week.status = Week.Status.OPEN
    week.save(update_fields=["status", "closes_at"])


def remind(league_id: str) -> None:
    bowlers = Bowler.objects.filter(league=league_id, player__is_active=True).select_related("player")
    for lineups in open_weeks(league_id):
        for bowler in bowlers:
            bowler_week = lineups.for_bowler(bowler)
            if bowler.player and bowler_week and bowler_week.next_game:
                notifications.remind(bowler.player, bowler_week)
            else:
                notifications.withdraw_reminder(bowler, lineups.week)


def weeks_to_open() -> QuerySet[Week]:
    """One at a time, since a week's handicaps, and maybe its pairings, come from the week before."""
    earlier = Week.objects.filter(league=OuterRef("league"), number__lt=OuterRef("number"))
    return Week.objects.filter(
        ~Exists(earlier.exclude(status=Week.Status.CLOSED)),
        Exists(Pairing.objects.filter(week=OuterRef("pk"))),
        league__venue=Venue.ONLINE,
        status=Week.Status.UPCOMING,
        opens_at__lte=timezone.now(),
    )


def weeks_past_their_end() -> QuerySet[Week]:
    return Week.objects.filter(
        league__venue=Venue.ONLINE, status=Week.Status.OPEN, closes_at__lte=timezone.now()
    )


def matches_past_their_end() -> QuerySet[Pairing]:
    """A match that is postponed to a day within its own week ends with that week."""
    pairings = deadlines.unsettled_pairings()
    return pairings.filter(week__status=Week.Status.CLOSED, postponed_until__lte=timezone.now())


def ended_weeks(league_id: str) -> list[Week]:
    return [
        week
        for week in weeks_past_their_end().filter(league=league_id)
        if deadlines.is_over(week.closes_at, game_in_play=in_play(week).exists())
    ]


def ended_matches(league_id: str) -> list[Pairing]:
    return [
        pairing
        for pairing in matches_past_their_end().filter(week__league=league_id)
        if deadlines.is_over(
            deadlines.planned_end(pairing),
            game_in_play=in_play(pairing.week).filter(series__team__in=[pairing.home, pairing.away]).exists(),
        )
    ]


def in_play(week: Week) -> QuerySet[Game]:
    return Game.objects.filter(series__week=week, kind=Game.Kind.IN_PLAY)
