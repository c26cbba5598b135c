"""Who is expected in each game of a week. The grid offers them, and closing the week marks them absent."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from leagues.core.weeks import fill_lineup
from leagues.models import League, RosterSpot, Week

# For each position, the bowler of each game by its number. None is a vacancy.
GameLineup = dict[int, dict[int, int | None]]


class HeldGames(NamedTuple):
    """The games that a bowler has in one position. Online, a bowler may hold a position with none."""

    team_id: int
    position: int
    bowler_id: int | None
    numbers: Collection[int]


def expected_lineups(week: Week, team_ids: Iterable[int], held: list[HeldGames]) -> dict[int, GameLineup]:
    """Name a bowler for every game of every position of these teams, beginning with those `held`."""
    league, rosters, own_games = week.league, defaultdict(list), defaultdict(list)
    for each in sorted(held, key=lambda each: min(each.numbers, default=0)):
        own_games[each.team_id].append(each)
    bowling = {each.bowler_id for each in held}
    for spot in RosterSpot.objects.filter(team__league=league).in_week(week.number):
        is_here = any(each.bowler_id == spot.bowler_id for each in own_games[spot.team_id])
        if is_here or league.substitutes_bowl_twice or spot.bowler_id not in bowling:
            rosters[spot.team_id].append(spot)
    return {team_id: _lineup(league, rosters[team_id], own_games[team_id]) for team_id in team_ids}


def _lineup(league: League, roster: list[RosterSpot], held: list[HeldGames]) -> GameLineup:
    """Give each game that nobody has to whoever had the one before, unless they are in another position."""
    lineup: GameLineup = {position: {} for position in range(1, league.team_size + 1)}
    for each in held:
        lineup[each.position] |= dict.fromkeys(each.numbers, each.bowler_id)
    starters = _starters(league, roster, held)
    held_first = sorted(lineup, key=lambda position: not lineup[position])
    for number in range(1, league.games_a_series + 1):
        for position in held_first:
            bowler_id = lineup[position].get(number - 1, starters[position])
            if _is_free(lineup, bowler_id, number):
                lineup[position].setdefault(number, bowler_id)
        for games in lineup.values():
            others = (*games.values(), *(spot.bowler_id for spot in roster))
            games.setdefault(number, next((each for each in others if _is_free(lineup, each, number)), None))
    return lineup


def _starters(league: League, roster: list[RosterSpot], held: list[HeldGames]) -> dict[int, int | None]:
    """Choose who begins in each position. Online, whoever holds a position has all of its games."""
    first = {each.position: each.bowler_id for each in reversed(held)}
    bowling = {each.bowler_id for each in held}
    absent = [spot for spot in roster if spot.bowler_id not in bowling]
    starters = first | fill_lineup(league, first, absent)
    if league.is_online:
        return starters
    own = {None, *(spot.bowler_id for spot in roster)}
    for spot in roster:
        # A regular is due in their own position until a substitute comes in, or they move to another.
        has_late_substitute = first.get(spot.position) not in own and spot.bowler_id not in bowling
        is_unfilled = spot.position not in first and starters.get(spot.position) is None
        if is_unfilled or (has_late_substitute and spot.bowler_id not in starters.values()):
            starters[spot.position] = spot.bowler_id
    return starters


def _is_free(lineup: Mapping[int, Mapping[int, int | None]], bowler_id: int | None, number: int) -> bool:
    return bowler_id is None or all(games.get(number) != bowler_id for games in lineup.values())
