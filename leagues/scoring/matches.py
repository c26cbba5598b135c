from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.bowlers import ScoredGame, ScoredSeries
from leagues.scoring.raw import IN_PLAY, RawPairing
from leagues.scoring.rules import ScoringRules


class PinTotal(NamedTuple):
    """What a team or a bowler puts up for a point."""

    scratch: int
    handicap: int
    # What the total must reach to earn the point against a bye or a forfeit.
    target: int
    forfeits: bool

    @property
    def total(self) -> int:
        return self.scratch + self.handicap


class Side(NamedTuple):
    team: int
    lineup: list[ScoredSeries]
    # None until the whole lineup has finished that game.
    games: list[PinTotal | None]

    @property
    def series(self) -> PinTotal | None:
        """A team that forfeits any game forfeits total pins."""
        games = [game for game in self.games if game]
        if len(games) < len(self.games):
            return None
        scratch, handicap, target, forfeits = map(sum, zip(*games, strict=True))
        return PinTotal(scratch, handicap, target, forfeits > 0)

    @property
    def pins(self) -> int:
        """With handicap. A forfeited game adds none."""
        return sum(game.total for game in self.games if game and not game.forfeits)


def add_up(rules: ScoringRules, games: list[ScoredGame], *, forfeits: bool) -> PinTotal:
    scratch = handicap = par = 0
    for game in games:
        scratch += game.score
        handicap += game.handicap
        par += game.average - rules.earning_margin
    return PinTotal(scratch, handicap, par + handicap, forfeits)


def _team_game(
    rules: ScoringRules, lineup: list[ScoredSeries], index: int, *, is_over: bool
) -> PinTotal | None:
    games = [game for series in lineup if (game := series.games[index])]
    if len(games) < rules.team_size:
        raw_games = (series.raw.games.get(index + 1) for series in lineup)
        if not is_over or any(game and game.kind == IN_PLAY for game in raw_games):
            return None
    return add_up(rules, games, forfeits=sum(game.is_present for game in games) < rules.fewest_present)


def side_of(rules: ScoringRules, team: int, lineup: list[ScoredSeries], *, is_over: bool) -> Side:
    lineup = sorted(lineup, key=lambda series: series.raw.position)
    games = [_team_game(rules, lineup, index, is_over=is_over) for index in range(rules.games_a_series)]
    return Side(team, lineup, games)


class HalfPoints(NamedTuple):
    """What came of a stake for one side, in half points."""

    won: int = 0
    lost: int = 0
    unearned: int = 0


def share_of(stake: int, ours: PinTotal, theirs: PinTotal | None) -> HalfPoints:
    """With no `theirs`, a bye."""
    if ours.forfeits:
        return HalfPoints(lost=2 * stake)
    if theirs is None or theirs.forfeits:
        return HalfPoints(won=2 * stake) if ours.total >= ours.target else HalfPoints(unearned=2 * stake)
    lead = ours.total - theirs.total
    if lead == 0:
        return HalfPoints(won=stake, lost=stake)
    return HalfPoints(won=2 * stake) if lead > 0 else HalfPoints(lost=2 * stake)


def format_points(points: Fraction) -> str:
    """As a sheet prints them: 2½. Points that a league brought with it may have other tenths."""
    whole, rest = divmod(points.numerator, points.denominator)
    if points.denominator == 2:
        return f"{whole or ''}½"
    return f"{whole}.{rest * 10 // points.denominator}" if rest else str(whole)


class Contest(NamedTuple):
    """One stake, as one side saw it: a game, total pins (no `game`), or a duel (with a `position`)."""

    game: int | None
    position: int | None
    ours: PinTotal
    theirs: PinTotal | None
    share: HalfPoints


class TeamResult(NamedTuple):
    side: Side
    contests: list[Contest]
    # Counted in halves too, and whatever a game is worth in points.
    half_games_won: int

    @property
    def share(self) -> HalfPoints:
        return HalfPoints(*map(sum, zip(*(contest.share for contest in self.contests), strict=True)))

    @property
    def points(self) -> Fraction:
        return Fraction(self.share.won, 2)


class ScoredMatch(NamedTuple):
    week: int
    pairing: RawPairing
    # The home team's first. A bye has no other.
    results: list[TeamResult]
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


def _claim_to_win(result: TeamResult) -> tuple[int, int, int]:
    last = result.side.games[-1]
    return result.share.won, result.side.pins, last.total if last and not last.forfeits else 0


def _duellist(rules: ScoringRules, side: Side, position: int, number: int, *, alone: bool) -> PinTotal:
    """Nobody earns a duel by staying away: with no opponent, the bowler has to be there."""
    games = [g for s in side.lineup if s.raw.position == position and (g := s.games[number - 1])]
    team = side.games[number - 1]
    stayed_away = not games or (alone and not games[0].is_present)
    return add_up(rules, games, forfeits=stayed_away or bool(team and team.forfeits))


def _duels(
    rules: ScoringRules, us: Side, them: Side | None, number: int, *, alone: bool
) -> Iterator[Contest]:
    for position in range(1, rules.team_size + 1):
        ours = _duellist(rules, us, position, number, alone=alone)
        theirs = _duellist(rules, them, position, number, alone=False) if them else None
        yield Contest(number, position, ours, theirs, share_of(rules.points_a_duel, ours, theirs))


def result_of(rules: ScoringRules, us: Side, them: Side | None) -> TeamResult:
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
    return TeamResult(us, contests, half_games_won)
