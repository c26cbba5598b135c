"""The games that a week still lacks. The page that warns and the action that marks them both ask here."""

from collections.abc import Iterable
from typing import NamedTuple

from leagues.models import Pairing, RosterSpot, Series, Week


class MissingGames(NamedTuple):
    """`series` is unsaved if nobody has taken that place in the lineup."""

    series: Series
    numbers: list[int]


def missing_at_closing(week: Week) -> list[MissingGames]:
    return missing_in(week, week.pairings.filter(postponed_until=None))


def missing_in(week: Week, pairings: Iterable[Pairing]) -> list[MissingGames]:
    entered = list(week.series.prefetch_related("games"))
    spots = list(
        RosterSpot.objects.filter(team__league=week.league_id)
        .in_week(week.number)
        .exclude(bowler__in=[series.bowler_id for series in entered if series.bowler_id])
    )
    # A bye in a playoff is a night off. Any other is bowled, to earn its points.
    due = [pairing for pairing in pairings if pairing.away_id or week.kind != Week.Kind.PLAYOFF]
    gaps = []
    for team_id in (team_id for pairing in due for team_id in pairing.team_ids):
        lineup = [series for series in entered if series.team_id == team_id]
        lineup += _empty_places(week, team_id, lineup, [spot for spot in spots if spot.team_id == team_id])
        gaps += [
            MissingGames(series, numbers) for series in lineup if (numbers := _missing_games(week, series))
        ]
    return gaps


def _empty_places(week: Week, team_id: int, lineup: list[Series], absent: list[RosterSpot]) -> list[Series]:
    """An absentee keeps their own place if it is free, and the rest fill up in the roster's order."""
    empty = sorted(set(range(1, week.league.team_size + 1)) - {series.position for series in lineup})
    own = {spot.position: spot.bowler_id for spot in absent if spot.position in empty}
    others = (spot.bowler_id for spot in absent if spot.bowler_id not in own.values())
    return [
        Series(week=week, team_id=team_id, position=place, bowler_id=own.get(place) or next(others, None))
        for place in empty
    ]


def _missing_games(week: Week, series: Series) -> list[int]:
    entered = {game.number for game in series.games.all()} if series.pk else set()
    return [number for number in range(1, week.league.games_a_series + 1) if number not in entered]
