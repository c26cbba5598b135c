"""How many games a bowler or team needs for an award."""

from collections import Counter
from fractions import Fraction
from itertools import chain
from math import ceil
from typing import NamedTuple

from leagues.scoring.season import SeasonFigures

SHARE_NEEDED = Fraction(2, 3)


class ScheduledGames(NamedTuple):
    """The games that a bowler who never missed a week would have. A playoff is not for everybody."""

    # From before the league moved here.
    earlier: int
    so_far: int
    in_season: int

    @property
    def needed(self) -> int:
        return ceil(self.so_far * SHARE_NEEDED)

    @property
    def needed_in_season(self) -> int:
        return ceil(self.in_season * SHARE_NEEDED)


def scheduled_games(figures: SeasonFigures) -> ScheduledGames:
    """Count the scheduled games. Those of the week being bowled are not yet owed.

    The weeks before a league moved here count only if it brought its bowlers' games with it.
    """
    brought_games = any(own.entrant.games_so_far for own in figures.bowlers.values())
    earlier = _first_week(figures) - 1 if brought_games else 0
    weeks = [week for week in figures.weeks.values() if not week.is_playoff]
    latest = figures.through_week
    past = sum(week.number < latest or (week.number == latest and week.is_closed) for week in weeks)
    games = figures.rules.games_a_series
    return ScheduledGames(earlier * games, (earlier + past) * games, (earlier + len(weeks)) * games)


def team_games(figures: SeasonFigures) -> dict[int, int]:
    """Count the games for which each team has been on the schedule, here or before it moved here."""
    earlier, first = scheduled_games(figures).earlier, _first_week(figures)
    games: Counter[int] = Counter()
    for match in chain(*figures.matches.values()):
        for result in match.results:
            games[result.side.team] += figures.rules.games_a_series + (earlier if match.week == first else 0)
    return games


def _first_week(figures: SeasonFigures) -> int:
    """Find the first week's number. With no schedule yet, the figures run through the week before it."""
    return min(figures.weeks, default=figures.through_week + 1)
