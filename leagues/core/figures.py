"""Works out a league's figures from its raw games. The same games are worked out only once."""

import json
from collections import defaultdict
from fractions import Fraction

from leagues.core.sharing import SharedResults
from leagues.core.stored_season import StoredSeason, exact, load_season
from leagues.models import League, Ruling
from leagues.planning.matchups import is_under_way
from leagues.scoring.raw import Entrant, RawGame, RawPairing, RawSeries, RawWeek, TeamEntrant
from leagues.scoring.season import SeasonFigures

# Few, since the largest league's figures hold an object for each of its 17,280 games.
_figures: SharedResults[SeasonFigures] = SharedResults(size=4)


def figures_of(league: League, through_week: int | None = None) -> SeasonFigures:
    """Give the figures as the database has them now. Other requests share them, so never alter them."""
    stored = load_season(league)
    return _figures.get((stored, through_week), lambda: _work_out(stored, through_week))


def figures_of_every_week(league: League) -> SeasonFigures:
    """Work out the figures through the season's last week, so that games bowled ahead count too."""
    last = league.weeks.last()
    return figures_of(league, last.number if last else None)


def _work_out(stored: StoredSeason, through_week: int | None) -> SeasonFigures:
    raw_weeks = _raw_weeks(stored)
    return SeasonFigures(
        stored.rules,
        {team: TeamEntrant(*map(exact, entrant)) for team, *entrant in stored.teams},
        {bowler: Entrant(*entrant) for bowler, *entrant in stored.bowlers},
        raw_weeks,
        _latest_week(stored, raw_weeks) if through_week is None else through_week,
    )


def _raw_weeks(stored: StoredSeason) -> list[RawWeek]:
    raw = {
        week.id: RawWeek(
            week.number, [], [], week.part, week.is_closed, week.is_playoff, week.decides_dead_heat
        )
        for week in stored.weeks
    }
    _add_series(stored, raw)
    _add_rulings(stored, raw)
    for week, home, away, until, lane in stored.pairings:
        raw[week].pairings.append(RawPairing(home, away, until is not None, lane))
    return list(raw.values())


def _add_series(stored: StoredSeason, raw: dict[int, RawWeek]) -> None:
    games: dict[int, dict[int, RawGame]] = defaultdict(dict)
    for series, number, kind, score, table in json.loads(stored.games):
        games[series][number] = RawGame(kind, score, table)
    regular_weeks = _regular_weeks(stored)
    for series, week, team, position, bowler, is_early in json.loads(stored.series):
        is_substitute = bowler is not None and raw[week].number not in regular_weeks[team, bowler]
        raw[week].series.append(
            RawSeries(team, position, bowler, games[series], is_substitute, bool(is_early))
        )


def _regular_weeks(stored: StoredSeason) -> dict[tuple[int, int], set[int]]:
    """Find the weeks in which each bowler is a regular, and so no substitute, by team and bowler."""
    weeks: dict[tuple[int, int], set[int]] = defaultdict(set)
    last_week = max((week.number for week in stored.weeks), default=0)
    for team, bowler, first, until, ends_mid_week in stored.spots:
        last = last_week if until is None else until + ends_mid_week
        weeks[team, bowler].update(range(first, last + 1))
    return weeks


def _add_rulings(stored: StoredSeason, raw: dict[int, RawWeek]) -> None:
    for week, kind, team, bowler, points, game, pins in stored.rulings:
        rulings = raw[week].rulings
        if points is not None:
            rulings.adjustments.append((team, Fraction(points)))
        elif game is not None:
            rulings.forfeits.add((team, game))
        elif pins is not None:
            rulings.handicaps[bowler] = pins
        elif kind == Ruling.Kind.ROLL_OFF:
            rulings.roll_off_winners.add(team)


def _latest_week(stored: StoredSeason, raw_weeks: list[RawWeek]) -> int:
    """Find the last week that is closed or being bowled. Games bowled ahead wait for their week to come.

    Until there is one, it is the week before the first: 0, or 14 for a league that moves here at week 15.
    """
    latest = stored.first_week - 1
    for week, raw in zip(stored.weeks, raw_weeks, strict=True):
        scored = {series.team for series in raw.series}
        is_in_turn = week.number == latest + 1 or week.is_due
        has_started = week.has_started
        if has_started is None:
            has_started = is_under_way([pairing[:2] for pairing in raw.pairings], scored, is_due=week.is_due)
        if raw.is_closed or (is_in_turn and scored and has_started):
            latest = week.number
    return latest
