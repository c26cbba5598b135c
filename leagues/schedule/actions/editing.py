"""An organizer's changes to a schedule: dates, weeks off, pairings, lanes and postponements."""

from datetime import date, timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from leagues.core.draws import mark_set_manually, save_matches, seeds_of
from leagues.core.lock import locked_league_for_organizer
from leagues.core.lookups import find_pairing, find_week
from leagues.core.weeks import bowled_ahead, matches_of, window_days
from leagues.corrections.actions import APPROVED, ASK, Approval, changing_season
from leagues.models import Game, League, Pairing, Week
from leagues.planning.matchups import Matchup, who_meets
from leagues.planning.weeks import start_of
from leagues.schedule.actions.closing import settle_pairing
from leagues.schedule.actions.weeks import set_date

MAX_MOVE = timedelta(days=366)


def move_week(
    organizer: Player,
    league_id: str,
    number: int,
    day: date,
    *,
    with_later: bool,
    approval: Approval = ASK,
) -> None:
    """Give a week a new date. Moving it and all later weeks by seven days makes a week off."""
    with changing_season(organizer, league_id, _("Week %d was moved.") % number, approval) as change:
        league, change.is_manual = change.league, True
        shift = day - find_week(league, number).date
        moving = list(league.weeks.filter(number__gte=number)[: None if with_later else 1])
        _check_move(league, moving, shift)
        for week in moving:
            set_date(league, week, week.date + shift)
        if number == league.first_week:
            league.starts_on = day
            league.save(update_fields=["starts_on"])


def set_pairings(
    organizer: Player, league_id: str, number: int, matches: list[Matchup], approval: Approval = ASK
) -> None:
    title = _("Week %d was paired manually.") % number
    with changing_season(organizer, league_id, title, approval) as change:
        week, change.is_manual = find_week(change.league, number), True
        _check_pairings(week, matches)
        before = matches_of(week)
        if who_meets(matches) != who_meets(before):
            mark_set_manually(week, Week.SetManually.PAIRINGS)
        elif set(matches) != set(before) and not week.is_paired_manually:
            mark_set_manually(week, Week.SetManually.LANES)
        save_matches(week, matches, seeds_of(week))


def postpone(organizer: Player, league_id: str, pairing_id: int, day: date) -> None:
    """Keep a match pending when its week closes. It may be bowled up to the end of `day`."""
    with locked_league_for_organizer(organizer, league_id) as league:
        pairing = find_pairing(league, pairing_id)
        if pairing.week.is_closed and not pairing.postponed_until:
            raise Conflict("week_closed", _("This week is closed, so the match can no longer be postponed."))
        _check_postponement(league, pairing, day)
        pairing.postponed_until = start_of(day + timedelta(1), league.zone)
        pairing.save(update_fields=["postponed_until"])


def settle_manually(organizer: Player, league_id: str, pairing_id: int) -> None:
    with changing_season(organizer, league_id, _("A postponed match was settled."), APPROVED) as change:
        pairing = find_pairing(change.league, pairing_id)
        if pairing.week.series.filter(team__in=pairing.team_ids, games__kind=Game.Kind.IN_PLAY).exists():
            raise Conflict("still_bowling", _("Somebody in this match is bowling. Try again later."))
        settle_pairing(pairing)


def _check_move(league: League, moving: list[Week], shift: timedelta) -> None:
    for week in moving:
        if week.is_closed or (league.is_online and week.status == Week.Status.OPEN):
            raise Conflict("week_begun", _("Week %d has begun, so it cannot be moved.") % week.number)
    if abs(shift) > MAX_MOVE:
        raise Invalid("too_far", _("A week can move by a year at most."))
    first, last, length = moving[0], moving[-1], timedelta(window_days(league))
    if league.is_online and first.date + shift < league.today:
        raise Invalid("date_past", _("That day has passed. Choose today or a later day."))
    clash = (
        league.weeks.filter(number__lt=first.number, date__gt=first.date + shift - length).last()
        or league.weeks.filter(number__gt=last.number, date__lt=last.date + shift + length).first()
    )
    if clash:
        raise Invalid("weeks_overlap", _("That would run into week %d. Choose another date.") % clash.number)


def check_matches_may_change(week: Week, matches: list[Matchup]) -> None:
    """Refuse matches that leave out one that has been bowled or postponed."""
    if week.is_closed:
        raise Conflict("week_begun", _("This week is closed, so its pairings cannot change."))
    if not who_meets(_fixed_matches(week)) <= who_meets(matches):
        raise Conflict("week_begun", _("That match has scores, so only its lanes can change."))
    for pairing in week.pairings.postponed():
        if frozenset(pairing.team_ids) not in who_meets(matches):
            raise Conflict("match_postponed", _("%s is postponed. End the postponement first.") % pairing)


def _check_pairings(week: Week, matches: list[Matchup]) -> None:
    check_matches_may_change(week, matches)
    before = matches_of(week)
    if _entrants(matches) != _entrants(before):
        raise Invalid("not_once_each", _("Every team must bowl exactly once."))
    if week.is_playoff and {match[:2] for match in matches} != {match[:2] for match in before}:
        raise Invalid("bracket_decides", _("In a playoff, you can change the lanes but not who meets."))
    lanes = {match.first_lane for match in matches}
    if len(lanes) < len(matches) or any(lane % 2 == 0 for lane in lanes):
        raise Invalid("lanes_clash", _("Give each match a different odd lane: 1 means lanes 1 and 2."))


def _fixed_matches(week: Week) -> list[Matchup]:
    """Return the matches that scores have fixed. In a coming regular week, one side's pre-bowl does not."""
    is_free = week.kind == Week.Kind.REGULAR and week.status == Week.Status.UPCOMING
    return bowled_ahead(week) if is_free or not week.series.exists() else matches_of(week)


def _entrants(matches: list[Matchup]) -> list[int]:
    return sorted(team for match in matches for team in (match.home, match.away) if team is not None)


def _check_postponement(league: League, pairing: Pairing, day: date) -> None:
    week = pairing.week
    earliest, latest = week.last_day + timedelta(1), week.date + MAX_MOVE
    if league.is_online:
        earliest = max(earliest, league.today)
        # The playoff opens by itself, and cannot be drawn while a match is pending.
        if playoff := league.weeks.filter(kind=Week.Kind.PLAYOFF, number__gt=week.number).first():
            latest = min(latest, playoff.date - timedelta(1))
    if earliest > latest:
        raise Conflict("playoff_waits", _("The playoff waits on this match. Move the playoff later first."))
    if not earliest <= day <= latest:
        days = {"first": date_format(earliest), "last": date_format(latest)}
        raise Invalid("bad_day", _("Choose a day from %(first)s to %(last)s.") % days)
