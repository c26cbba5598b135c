"""Each bowler's own points from duels, which are contests with the other team's bowler in their position."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from leagues.scoring.lineups import Side
from leagues.scoring.matches import Contest, ScoredMatch
from leagues.scoring.points import Hundredths, add_up


class Duel(NamedTuple):
    """One of a bowler's duels, for a game or for a series."""

    week: int
    team: int
    contest: Contest


def duels_by_bowler(matches: Iterable[ScoredMatch]) -> dict[int, list[Duel]]:
    """Find each bowler's duels. Those of an absentee or a vacancy count only for the team."""
    duels = defaultdict(list)
    for match in matches:
        if match.raw_week.is_playoff:
            continue
        for result in match.results:
            for contest in result.contests:
                if bowler := _duellist(result.side, contest):
                    duels[bowler].append(Duel(match.week, result.side.team, contest))
    return dict(duels)


def _duellist(side: Side, contest: Contest) -> int | None:
    """Find who bowled a duel. A series belongs to whoever bowled most of it, or else to whoever began it."""
    if contest.position is None:
        return None
    numbers = [contest.game] if contest.game else range(1, len(side.games) + 1)
    bowled = {
        series.raw.bowler: sum(bool((game := series.games[n - 1]) and game.is_present) for n in numbers)
        for series in side.in_position(contest.position)
        if series.raw.bowler is not None
    }
    return max(bowled, key=bowled.__getitem__) if any(bowled.values()) else None


def duel_places(duels: Mapping[int, list[Duel]]) -> list[tuple[int, int, Hundredths]]:
    """List each place with its bowler and their points, best first. Bowlers who have won as many share it."""
    totals = {bowler: add_up(duel.contest.hundredths for duel in own) for bowler, own in duels.items()}
    order = sorted(totals, key=lambda bowler: (-totals[bowler].won, totals[bowler].lost, bowler))
    won = [totals[bowler].won for bowler in order]
    return [(won.index(totals[bowler].won) + 1, bowler, totals[bowler]) for bowler in order]
