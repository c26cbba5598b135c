"""Loads a league's raw games and works out its figures, in the same few queries whatever its size."""

from collections import defaultdict
from dataclasses import fields
from fractions import Fraction

from django.utils import timezone

from leagues.core.weeks import has_week_started
from leagues.models import Game, League, Pairing, Series, Week
from leagues.scoring.raw import Entrant, RawGame, RawPairing, RawSeries, RawWeek
from leagues.scoring.rules import ScoringRules
from leagues.scoring.season import SeasonFigures


def _raw_weeks(league: League, weeks: list[Week]) -> list[RawWeek]:
    raw = {
        week.id: RawWeek(week.number, [], [], week.part, week.is_closed, week.is_playoff) for week in weeks
    }
    games: dict[int, dict[int, RawGame]] = defaultdict(dict)
    rows = Game.objects.filter(series__week__league=league)
    for series, number, kind, score, table in rows.values_list("series", "number", "kind", "score", "table"):
        games[series][number] = RawGame(kind, score, table)
    lineups = Series.objects.filter(week__in=raw).values_list("id", "week", "team", "position", "bowler")
    for series, week, team, position, bowler in lineups:
        raw[week].series.append(RawSeries(team, position, bowler, games[series]))
    pairings = Pairing.objects.filter(week__in=raw)
    for week, home, away, until, lane in pairings.values_list(
        "week", "home", "away", "postponed_until", "first_lane"
    ):
        raw[week].pairings.append(RawPairing(home, away, until is not None, lane))
    return list(raw.values())


def _latest_week(league: League, weeks: list[Week], raw_weeks: list[RawWeek]) -> int:
    """Find the last week that is closed or being bowled. Games bowled ahead wait for their week to come."""
    latest = 0
    for week, raw in zip(weeks, raw_weeks, strict=True):
        scored = {series.team for series in raw.series}
        is_in_turn = week.number == latest + 1 or week.opens_at <= timezone.now()
        has_started = has_week_started(league, week, [pairing[:2] for pairing in raw.pairings], scored)
        if raw.is_closed or (is_in_turn and scored and has_started):
            latest = week.number
    return latest


def figures_of(league: League, through_week: int | None = None) -> SeasonFigures:
    weeks = list(Week.objects.filter(league=league))
    raw_weeks = _raw_weeks(league, weeks)
    entrants = league.bowlers.values_list("id", *Entrant._fields)
    return SeasonFigures(
        ScoringRules(**{rule.name: getattr(league, rule.name) for rule in fields(ScoringRules)}),
        {team: Fraction(points) for team, points in league.teams.values_list("id", "points_so_far")},
        {bowler: Entrant(*entrant) for bowler, *entrant in entrants},
        raw_weeks,
        _latest_week(league, weeks, raw_weeks) if through_week is None else through_week,
    )
