"""A match: each team's lineup is added up game by game, and the totals decide the points.

Points are counted in halves, as whole numbers, since a tie splits a point.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.bowlers import ScoredGame, ScoredSeries
from leagues.scoring.marks import IN_PLAY
from leagues.scoring.raw import RawPairing
from leagues.scoring.rules import ScoringRules


class PinTotal(NamedTuple):
    """The pins of a team or a bowler, for one game or for a series."""

    scratch: int
    handicap: int
    # What the total must reach to earn the point against a bye or a forfeit.
    target: int
    forfeits: bool

    @property
    def total(self) -> int:
        return self.scratch + self.handicap


def _add_up(rules: ScoringRules, games: list[ScoredGame], *, forfeits: bool) -> PinTotal:
    scratch = handicap = par = 0
    for game in games:
        scratch += game.score
        handicap += game.handicap
        par += game.average - rules.earning_margin
    return PinTotal(scratch, handicap, par + handicap, forfeits)


class Side:
    """One team's half of a match. A total is None until the whole lineup has finished its games."""

    def __init__(self, rules: ScoringRules, team: int, lineup: list[ScoredSeries], *, is_over: bool) -> None:
        self.rules, self.team = rules, team
        self.lineup = sorted(lineup, key=lambda series: series.raw.position)
        self.games = [self._game(number, is_over=is_over) for number in range(1, rules.games_a_series + 1)]
        finished = [game for game in self.games if game]
        self.pins = sum(game.total for game in finished if not game.forfeits)
        self.series: PinTotal | None = None
        if len(finished) == len(self.games):
            scratch, handicap, target, forfeits = map(sum, zip(*finished, strict=True))
            # A team that forfeits any game forfeits total pins.
            self.series = PinTotal(scratch, handicap, target, forfeits > 0)

    def _game(self, number: int, *, is_over: bool) -> PinTotal | None:
        games = [game for series in self.lineup if (game := series.games[number - 1])]
        if len(games) < self.rules.team_size:
            raw_games = (series.raw.games.get(number) for series in self.lineup)
            if not is_over or any(game and game.kind == IN_PLAY for game in raw_games):
                return None
        present = sum(game.is_present for game in games)
        return _add_up(self.rules, games, forfeits=present < self.rules.fewest_present)

    def duel_total(self, position: int, number: int, *, unopposed: bool) -> PinTotal:
        """Total one bowler's game for their duel. With no opponent, they must be present to earn it."""
        games = [g for s in self.lineup if s.raw.position == position and (g := s.games[number - 1])]
        team = self.games[number - 1]
        stayed_away = not games or (unopposed and not games[0].is_present)
        return _add_up(self.rules, games, forfeits=stayed_away or bool(team and team.forfeits))


class HalfPoints(NamedTuple):
    """What became of some points for one side, in halves. Nobody gets those that are `unearned`."""

    won: int = 0
    lost: int = 0
    unearned: int = 0


def _award(points: int, ours: PinTotal, theirs: PinTotal | None) -> HalfPoints:
    """Decide what becomes of some points for one side. `theirs` is None for a bye."""
    if ours.forfeits:
        return HalfPoints(lost=2 * points)
    if theirs is None or theirs.forfeits:
        return HalfPoints(won=2 * points) if ours.total >= ours.target else HalfPoints(unearned=2 * points)
    if ours.total == theirs.total:
        return HalfPoints(won=points, lost=points)
    return HalfPoints(won=2 * points) if ours.total > theirs.total else HalfPoints(lost=2 * points)


def format_points(points: Fraction) -> str:
    """Write points as a sheet prints them: 2½. Points that a league brought with it may have other tenths."""
    if points < 0:
        return f"-{format_points(-points)}"
    whole, rest = divmod(points.numerator, points.denominator)
    if points.denominator == 2:
        return f"{whole or ''}½"
    return f"{whole}.{rest * 10 // points.denominator}" if rest else str(whole)


class Contest(NamedTuple):
    """One thing that points are given for: a game, total pins (no `game`), or a duel (with a `position`)."""

    game: int | None
    position: int | None
    ours: PinTotal
    theirs: PinTotal | None
    halves: HalfPoints


class TeamResult(NamedTuple):
    """A match as one team saw it. `half_games_won` counts games, whatever each is worth in points."""

    side: Side
    contests: list[Contest]
    half_games_won: int

    @property
    def halves(self) -> HalfPoints:
        return HalfPoints(*map(sum, zip(*(contest.halves for contest in self.contests), strict=True)))

    @property
    def points(self) -> Fraction:
        return Fraction(self.halves.won, 2)


def result_of(rules: ScoringRules, us: Side, them: Side | None) -> TeamResult:
    """Decide each contest whose games both lineups have finished. `them` is None for a bye."""
    contests, half_games_won = [], 0
    for number, ours in enumerate(us.games, 1):
        theirs = them.games[number - 1] if them else None
        if ours and (theirs or not them):
            contests.append(Contest(number, None, ours, theirs, _award(rules.points_a_game, ours, theirs)))
            half_games_won += _award(1, ours, theirs).won
            if rules.points_a_duel:
                contests += _duels(us, them, number, unopposed=not theirs or theirs.forfeits)
    ours, theirs = us.series, them.series if them else None
    if ours and (theirs or not them):
        contests.append(Contest(None, None, ours, theirs, _award(rules.points_for_pins, ours, theirs)))
    return TeamResult(us, contests, half_games_won)


def _duels(us: Side, them: Side | None, game: int, *, unopposed: bool) -> Iterator[Contest]:
    for position in range(1, us.rules.team_size + 1):
        ours = us.duel_total(position, game, unopposed=unopposed)
        theirs = them.duel_total(position, game, unopposed=False) if them else None
        yield Contest(game, position, ours, theirs, _award(us.rules.points_a_duel, ours, theirs))


class ScoredMatch(NamedTuple):
    """A pairing with its results, which are provisional while games still to come may change them."""

    week: int
    pairing: RawPairing
    # The home team's comes first. A bye has only that one.
    results: list[TeamResult]
    is_provisional: bool

    @property
    def winner(self) -> int | None:
        """The team with most points. A tie goes to handicap pins, then the last game, then the home team."""
        if self.pairing.away is None:
            return self.pairing.home
        is_decided = not self.pairing.is_postponed and all(result.side.series for result in self.results)
        return max(self.results, key=_claim_to_win).side.team if is_decided else None


def _claim_to_win(result: TeamResult) -> tuple[int, int, int]:
    last = result.side.games[-1]
    return result.halves.won, result.side.pins, last.total if last and not last.forfeits else 0
