"""Making a season's schedule, and making it again for the weeks that have not begun."""

from datetime import date, timedelta

from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotNow
from leagues.actions.drawing import draw_from_results, matches_of, save_matches
from leagues.actions.lock import run_by
from leagues.models import League, Week
from leagues.scoring.schedule import History, Match, pair_in_order
from leagues.scoring.schedule_weeks import PlannedWeek, plan_season, window
from leagues.timetable import playoff_places, teams_in, window_days


def make_schedule(organizer: Player, league_id: str) -> None:
    with run_by(organizer, league_id) as league:
        if league.teams.count() < 2:
            raise NotNow("too_few_teams", _("A schedule needs at least two teams."))
        remake_schedule(league)


def remake_schedule(league: League) -> None:
    """Inside the lock. A week that has begun is left as it is, and the others keep their dates."""
    _lay_out_weeks(league)
    history = History()
    for week in league.weeks.exclude(kind=Week.Kind.PLAYOFF):
        if not week.has_begun:
            _pair(week, teams_in(league, week.number), history)
        history.add(matches_of(week), in_rotation=week.kind == Week.Kind.REGULAR)
    draw_from_results(league)


def set_date(league: League, week: Week, day: date) -> None:
    week.date = day
    week.opens_at, week.closes_at = window(day, window_days(league), league.zone)


def _lay_out_weeks(league: League) -> None:
    weeks = {week.number: week for week in league.weeks.all()}
    begun = {number for number, week in weeks.items() if week.has_begun}
    plan = plan_season(
        league.planned_weeks, league.parts, league.position_round_every, playoff_places(league)
    )
    if any(weeks[number].kind == Week.Kind.PLAYOFF for number in begun):
        return
    if max(begun, default=0) > league.planned_weeks:
        raise NotNow(
            "season_too_short", _("Week %d has begun, so the season cannot end before it.") % max(begun)
        )
    league.weeks.filter(number__gt=len(plan)).delete()
    shift = league.starts_on - weeks[1].date if weeks and not begun else timedelta()
    day = league.starts_on - timedelta(weeks=1)
    for planned in plan:
        week = weeks.get(planned.number)
        day = week.date + shift if week else day + timedelta(weeks=1)
        if planned.number not in begun:
            _lay_out(league, week or Week(league=league, number=planned.number), planned, day)


def _lay_out(league: League, week: Week, planned: PlannedWeek, day: date) -> None:
    if week.pk and week.kind != planned.kind:
        week.pairings.all().delete()
    week.part, week.kind = planned.part, planned.kind
    set_date(league, week, day)
    week.save()


def _pair(week: Week, teams: list[int], history: History) -> None:
    if week.kind == Week.Kind.REGULAR:
        save_matches(week, history.regular_round(teams) if teams else [])
    elif (shown := matches_of(week)) and _teams_of(shown) != set(teams):
        # A position round is fixed once shown, so only those left without an opponent are paired anew.
        kept = [match for match in shown if {match.home, match.away} <= set(teams)]
        rest = pair_in_order([team for team in teams if team not in _teams_of(kept)])
        save_matches(week, history.on_lanes([(match.home, match.away) for match in kept] + rest))


def _teams_of(matches: list[Match]) -> set[int]:
    return {team for match in matches for team in (match.home, match.away) if team is not None}
