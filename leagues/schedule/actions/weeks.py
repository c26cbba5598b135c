"""Laying out a season's weeks from its settings: how many, of what kind, in which part and on what date."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import takewhile

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from leagues.core.draws import clear_pairings
from leagues.core.weeks import bowled_ahead, playoff_places, started_weeks, window_days
from leagues.models import Correction, League, Week
from leagues.planning.weeks import PlannedWeek, plan_season, window

SHAPE_SETTINGS = ("planned_weeks", "parts", "position_round_every", "playoff_teams")
DATE_SETTINGS = ("starts_on", "time_zone")


def lay_out_weeks(league: League, changed: Collection[str] = ()) -> None:
    """Create, alter or delete weeks to suit the settings that `changed`, inside the league's lock."""
    started = started_weeks(league)
    if not league.weeks.filter(kind=Week.Kind.PLAYOFF, number__in=started).exists():
        _reshape(league, changed, started)
    elif name := next((name for name in SHAPE_SETTINGS if name in changed), None):
        problem = _("The playoff has begun, so this can no longer change. Change it in the next season.")
        raise Conflict("playoff_begun", problem, field=name)
    if any(name in changed for name in DATE_SETTINGS):
        _redate(league, changed, started)


def set_date(league: League, week: Week, day: date) -> None:
    """Save a week with a new date. A postponed match is never left to end before its week does."""
    week.date = day
    week.opens_at, week.closes_at = window(day, window_days(league), league.zone)
    week.save()
    week.pairings.filter(postponed_until__lt=week.closes_at).update(postponed_until=week.closes_at)


def _reshape(league: League, changed: Collection[str], started: set[int]) -> None:
    weeks = {week.number: week for week in league.weeks.all()}
    finished = [] if "parts" in changed else _finished_parts(league, list(weeks.values()))
    if "planned_weeks" in changed:
        _check_length(league, started, finished)
    plan = plan_season(
        league.planned_weeks, league.parts, league.position_round_every, playoff_places(league), finished
    )
    Correction.objects.filter(week__league=league, week__number__gt=len(plan)).update(
        week=weeks.get(len(plan))
    )
    league.weeks.filter(number__gt=len(plan)).delete()
    day = league.starts_on - timedelta(weeks=1)
    for planned in plan:
        if week := weeks.get(planned.number):
            if week.is_playoff and len(plan) != len(weeks):
                clear_pairings(week)
            _follow_plan(week, planned, changed, has_started=week.number in started)
            day = week.date
        else:
            day += timedelta(weeks=1)
            set_date(league, Week(league=league, **planned._asdict()), day)


def _finished_parts(league: League, weeks: list[Week]) -> list[int]:
    """Return the part of each week, for the parts that are over. The last part can always grow."""
    unfinished = {week.part for week in weeks if not week.is_closed} | {league.parts}
    return list(takewhile(lambda part: part not in unfinished, (week.part for week in weeks)))


def _check_length(league: League, started: set[int], finished: list[int]) -> None:
    scored = league.weeks.filter(series__isnull=False).values_list("number", flat=True)
    if (last := max([*started, *scored], default=0)) > league.planned_weeks:
        problem = _("Week %d has begun or has scores, so the season cannot end before it.") % last
        raise Conflict("weeks_bowled", problem, field="planned_weeks")
    if (fewest := len(finished) + league.parts - max(finished, default=0)) > league.planned_weeks:
        problem = _("Each part that is left needs a week, so the season needs at least %d.") % fewest
        raise Conflict("too_many_parts", problem, field="planned_weeks")


def _follow_plan(week: Week, planned: PlannedWeek, changed: Collection[str], *, has_started: bool) -> None:
    """Give a week its planned part and, unless it has started, its planned kind."""
    if "parts" in changed or "planned_weeks" in changed:
        week.part = planned.part
    is_asked = "position_round_every" in changed or Week.Kind.PLAYOFF in (week.kind, planned.kind)
    if is_asked and week.kind != planned.kind and not has_started:
        if bowled_ahead(week):
            problem = _("A match of week %d has been bowled, so that week cannot be paired in another way.")
            raise Conflict("match_bowled", problem % week.number, field="position_round_every")
        clear_pairings(week)
        week.kind = planned.kind
    week.save(update_fields=["part", "kind"])


def _redate(league: League, changed: Collection[str], started: set[int]) -> None:
    weeks = list(league.weeks.all())
    shift = league.starts_on - weeks[0].date if "starts_on" in changed else timedelta()
    if shift and started:
        problem = _("Week %d has begun. To move the weeks to come, choose Change under Schedule.")
        raise Conflict("week_begun", problem % min(started), field="starts_on")
    for week in weeks:
        if week.number not in started:
            set_date(league, week, week.date + shift)
