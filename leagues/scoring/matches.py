from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.points import Share, share_of
from leagues.scoring.raw import RawPairing
from leagues.scoring.rules import Rules
from leagues.scoring.sides import Effort, Side, add_up


class Contest(NamedTuple):
    """One stake, as one side saw it: a game, total pins (no `game`), or a duel (with a `position`)."""

    game: int | None
    position: int | None
    ours: Effort
    theirs: Effort | None
    share: Share


class Result(NamedTuple):
    side: Side
    contests: list[Contest]
    # Counted in halves too, and whatever a game is worth in points.
    half_games_won: int

    @property
    def share(self) -> Share:
        return Share(*map(sum, zip(*(contest.share for contest in self.contests), strict=True)))

    @property
    def points(self) -> Fraction:
        return Fraction(self.share.won, 2)


class Match(NamedTuple):
    week: int
    pairing: RawPairing
    # The home team's first. A bye has no other.
    results: list[Result]
    is_provisional: bool

    @property
    def is_decided(self) -> bool:
        return not self.pairing.is_postponed and all(result.side.series for result in self.results)

    @property
    def winner(self) -> int | None:
        """By points, then handicap pins, then the last game, and then the home team."""
        if self.pairing.away is None:
            return self.pairing.home
        return max(self.results, key=_claim_to_win).side.team if self.is_decided else None


def _claim_to_win(result: Result) -> tuple[int, int, int]:
    last = result.side.games[-1]
    return result.share.won, result.side.pins, last.total if last and not last.forfeits else 0


def _duellist(rules: Rules, side: Side, position: int, number: int, *, alone: bool) -> Effort:
    """Nobody earns a duel by staying away: with no opponent, the bowler has to be there."""
    games = [g for s in side.lineup if s.raw.position == position and (g := s.games[number - 1])]
    team = side.games[number - 1]
    stayed_away = not games or (alone and not games[0].is_present)
    return add_up(rules, games, forfeits=stayed_away or bool(team and team.forfeits))


def _duels(rules: Rules, us: Side, them: Side | None, number: int, *, alone: bool) -> Iterator[Contest]:
    for position in range(1, rules.team_size + 1):
        ours = _duellist(rules, us, position, number, alone=alone)
        theirs = _duellist(rules, them, position, number, alone=False) if them else None
        yield Contest(number, position, ours, theirs, share_of(rules.points_a_duel, ours, theirs))


def result_of(rules: Rules, us: Side, them: Side | None) -> Result:
    """A stake is settled once both lineups have finished the games that it hangs on."""
    contests, half_games_won = [], 0
    for number, ours in enumerate(us.games, 1):
        theirs = them.games[number - 1] if them else None
        if ours and (theirs or not them):
            contests.append(Contest(number, None, ours, theirs, share_of(rules.points_a_game, ours, theirs)))
            half_games_won += share_of(1, ours, theirs).won
            if rules.points_a_duel:
                contests += _duels(rules, us, them, number, alone=not theirs or theirs.forfeits)
    ours, theirs = us.series, them.series if them else None
    if ours and (theirs or not them):
        contests.append(Contest(None, None, ours, theirs, share_of(rules.points_for_pins, ours, theirs)))
    return Result(us, contests, half_games_won)
