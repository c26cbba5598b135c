"""Questions about a league's weeks that actions and pages both ask."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.utils import timezone

from leagues.models import League, Series, Week
from leagues.planning.matchups import Matchup, Meeting, is_under_way


def window_days(league: League) -> int:
    return 7 if league.is_online else 1


def teams_in(league: League, week_number: int) -> list[int]:
    return list(league.teams.exclude(until_week__lt=week_number).values_list("id", flat=True))


def matches_of(week: Week) -> list[Matchup]:
    return [Matchup(each.home_id, each.away_id, each.first_lane) for each in week.pairings.all()]


def teams_with_scores(league: League) -> defaultdict[int, set[int]]:
    """By the number of the week."""
    scored = defaultdict(set)
    for number, team in Series.objects.filter(week__league=league).values_list("week__number", "team"):
        scored[number].add(team)
    return scored


def bowled_ahead(week: Week) -> list[Matchup]:
    """The matches that have scores on both sides."""
    scored = set(week.series.values_list("team", flat=True))
    return [match for match in matches_of(week) if match.home in scored and match.away in scored]


def has_week_started(
    league: League, week: Week, meetings: Iterable[Meeting], scored: Collection[int]
) -> bool:
    """An alley's week goes by its scores, since it may hold a pre-bowl, or have been closed by mistake."""
    if league.is_online or week.status == Week.Status.CLOSED:
        return week.status != Week.Status.UPCOMING
    return is_under_way(meetings, scored, is_due=week.opens_at <= timezone.now())


def started_weeks(league: League) -> set[int]:
    """The numbers of the weeks whose date and pairings stand. Any score starts a round of the playoff."""
    scored = teams_with_scores(league)
    return {
        week.number
        for week in league.weeks.prefetch_related("pairings")
        if has_week_started(league, week, [match[:2] for match in matches_of(week)], scored[week.number])
        or (week.kind == Week.Kind.PLAYOFF and scored[week.number])
    }


def playoff_places(league: League) -> int:
    """A split season always has room in its playoff for the winner of each part."""
    return min(max(league.playoff_teams, league.parts), len(teams_in(league, league.planned_weeks + 1)))


def roster_week(league: League) -> int:
    """The first week whose rosters can still change: the one after the last that was closed."""
    closed = league.weeks.filter(status=Week.Status.CLOSED).last()
    return closed.number + 1 if closed else 1
