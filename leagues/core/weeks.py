"""Questions about a league's weeks that actions and pages both ask."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import timedelta
from itertools import pairwise

from django.utils import timezone

from leagues.models import League, RosterSpot, Series, Week
from leagues.planning.matchups import Matchup, is_under_way


def window_days(league: League) -> int:
    return 7 if league.is_online else 1


def teams_in(league: League, week_number: int) -> list[int]:
    return list(league.teams.exclude(until_week__lt=week_number).values_list("id", flat=True))


def matches_of(week: Week) -> list[Matchup]:
    return [Matchup(each.home_id, each.away_id, each.first_lane) for each in week.pairings.all()]


def has_own_lanes(league: League, week: Week) -> bool:
    """Say whether any of a week's matches is off the pairs that run from the league's first lane."""
    usual = range(league.first_lane, league.first_lane + league.teams.count())
    return any(match.first_lane not in usual for match in matches_of(week))


def bowled_ahead(week: Week) -> list[Matchup]:
    """Return the week's matches that have scores on both sides."""
    scored = set(week.series.values_list("team", flat=True))
    return [match for match in matches_of(week) if match.home in scored and match.away in scored]


def started_by_status(league: League, week: Week) -> bool | None:
    """Say whether a week is under way, or None if only its scores can tell."""
    return week.status != Week.Status.UPCOMING if league.is_online or week.is_closed else None


def started_weeks(league: League) -> set[int]:
    """Return the numbers of the weeks whose date and pairings are fixed. Any score starts a playoff week."""
    scored = defaultdict(set)
    for number, team in Series.objects.filter(week__league=league).values_list("week__number", "team"):
        scored[number].add(team)
    weeks = league.weeks.prefetch_related("pairings")
    return {week.number for week in weeks if _has_started(league, week, scored[week.number])}


def _has_started(league: League, week: Week, scored: Collection[int]) -> bool:
    """Say whether a week is under way. At an alley the scores decide, as a week may hold only pre-bowls."""
    if week.is_playoff and scored:
        return True
    if (has_started := started_by_status(league, week)) is not None:
        return has_started
    meetings = [match[:2] for match in matches_of(week)]
    return is_under_way(meetings, scored, is_due=week.opens_at <= timezone.now())


def playoff_places(league: League) -> int:
    """Return how many teams are in the playoff. A split season has room for the winner of each part."""
    return min(max(league.playoff_teams, league.parts), len(teams_in(league, league.planned_weeks + 1)))


def roster_week(league: League) -> int:
    """Return the first week whose rosters can still change: the one after the last that was closed."""
    closed = league.weeks.filter(status=Week.Status.CLOSED).last()
    return closed.number + 1 if closed else league.first_week


def moved_weeks(weeks: Iterable[Week]) -> list[Week]:
    """Return the weeks that are not seven days after the one before, which only an organizer can cause."""
    return [week for before, week in pairwise(weeks) if week.date != before.date + timedelta(weeks=1)]


def fill_lineup(league: League, taken: Collection[int], absent: list[RosterSpot]) -> dict[int, int | None]:
    """Choose a bowler for each position of a team that is not `taken`, or None for a vacancy.

    Each of the roster who is `absent` keeps their own position if it is free. The rest fill up in order.
    """
    empty = [position for position in range(1, league.team_size + 1) if position not in taken]
    own = {spot.position: spot.bowler_id for spot in absent if spot.position in empty}
    others = (spot.bowler_id for spot in absent if spot.bowler_id not in own.values())
    return {position: own.get(position) or next(others, None) for position in empty}
