"""A team's lineup for a week, added up game by game."""

from typing import NamedTuple

from leagues.scoring.raw import IN_PLAY
from leagues.scoring.rules import Rules
from leagues.scoring.series import ScoredGame, ScoredSeries


class Effort(NamedTuple):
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
    games: list[Effort | None]

    @property
    def series(self) -> Effort | None:
        """A team that forfeits any game forfeits total pins."""
        games = [game for game in self.games if game]
        if len(games) < len(self.games):
            return None
        scratch, handicap, target, forfeits = map(sum, zip(*games, strict=True))
        return Effort(scratch, handicap, target, forfeits > 0)

    @property
    def pins(self) -> int:
        """With handicap. A forfeited game adds none."""
        return sum(game.total for game in self.games if game and not game.forfeits)


def add_up(rules: Rules, games: list[ScoredGame], *, forfeits: bool) -> Effort:
    scratch = handicap = par = 0
    for game in games:
        scratch += game.score
        handicap += game.handicap
        par += game.average - rules.earning_margin
    return Effort(scratch, handicap, par + handicap, forfeits)


def _team_game(rules: Rules, lineup: list[ScoredSeries], index: int, *, is_over: bool) -> Effort | None:
    games = [game for series in lineup if (game := series.games[index])]
    if len(games) < rules.team_size:
        raw_games = (series.raw.games.get(index + 1) for series in lineup)
        if not is_over or any(game and game.kind == IN_PLAY for game in raw_games):
            return None
    return add_up(rules, games, forfeits=sum(game.is_present for game in games) < rules.fewest_present)


def side_of(rules: Rules, team: int, lineup: list[ScoredSeries], *, is_over: bool) -> Side:
    lineup = sorted(lineup, key=lambda series: series.raw.position)
    games = [_team_game(rules, lineup, index, is_over=is_over) for index in range(rules.games_a_series)]
    return Side(team, lineup, games)
