"""What each bowler and team has to show for each award, and what bars them from it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import chain
from typing import NamedTuple

from leagues.scoring.awards.averages import ExactAverage, Improvement, exact_average, improvement
from leagues.scoring.awards.eligibility import scheduled_games, team_games
from leagues.scoring.awards.kinds import AwardKind
from leagues.scoring.bowlers import BowlerFigures, ScoredSeries
from leagues.scoring.honours import High, highs_in, team_highs
from leagues.scoring.raw import Entrant
from leagues.scoring.season import SeasonFigures

Performance = High | ExactAverage | Improvement
# Both are in the order of the fields of Highs.
BOWLER_HIGHS = AwardKind.GAME, AwardKind.SERIES, AwardKind.HANDICAP_GAME, AwardKind.HANDICAP_SERIES
TEAM_HIGHS = (
    AwardKind.TEAM_GAME,
    AwardKind.TEAM_SERIES,
    AwardKind.TEAM_HANDICAP_GAME,
    AwardKind.TEAM_HANDICAP_SERIES,
)


class AwardOptions(NamedTuple):
    omit_substitutes: bool = False
    omit_pre_bowls: bool = False
    one_each: bool = False


class Bar(StrEnum):
    """Why a performance cannot win."""

    TOO_FEW_GAMES = auto()
    SUBSTITUTE = auto()
    PRE_BOWLED = auto()
    NO_GAIN = auto()
    HAS_AN_AWARD = auto()


class Candidate(NamedTuple):
    """A bowler's or a team's performance. It has a `place` once it is ranked, unless it has a `bar`."""

    who: int
    performance: Performance
    # Their games that count for awards.
    games: int
    bar: Bar | None = None
    place: int | None = None


Entry = tuple[AwardKind, Candidate]


def bowler_entries(
    figures: SeasonFigures, options: AwardOptions, regulars: Collection[int]
) -> Iterator[Entry]:
    """Enter every bowler for every award. `regulars` are those who have ever been on a roster."""
    needed = scheduled_games(figures).needed
    for bowler, own in figures.bowlers.items():
        yield from _entries_of(bowler, own, options, needed, is_regular=bowler in regulars)


def team_entries(figures: SeasonFigures, options: AwardOptions) -> Iterator[Entry]:
    """Enter every team for every award. A substitute's games always count for the team."""
    matches = list(chain(*figures.matches.values()))
    counted = team_highs(matches, omit_pre_bowls=options.omit_pre_bowls)
    needed, games = scheduled_games(figures).needed, team_games(figures)
    for team, highs in team_highs(matches).items():
        for index, kind in enumerate(TEAM_HIGHS):
            best, high = highs[index], counted[team][index] if team in counted else None
            if high:
                yield kind, _judged(Candidate(team, high, games[team]), needed)
            if best and _beats(best, high):
                yield kind, Candidate(team, best, games[team], Bar.PRE_BOWLED)


def _entries_of(
    bowler: int, own: BowlerFigures, options: AwardOptions, needed: int, *, is_regular: bool
) -> Iterator[Entry]:
    """Enter what counts, and also anything better that the options leave out, so that it can be explained."""
    kept = [series for series in own.series if not _bar_on(series, options)]
    # By week. None stands for the weeks before the league moved here.
    left_out: dict[int | None, Bar] = {s.week: bar for s in own.series if (bar := _bar_on(s, options))}
    entrant = own.entrant
    if options.omit_substitutes and not is_regular:
        entrant, left_out[None] = Entrant(last_season_average=entrant.last_season_average), Bar.SUBSTITUTE
    counted, games = _performances(entrant, kept), entrant.games_so_far + len(_scores(kept))
    for kind, performance in counted.items():
        yield kind, _judged(Candidate(bowler, performance, games), needed)
    if not left_out:
        return
    for kind, best in _performances(own.entrant, own.series).items():
        if _beats(best, counted.get(kind)):
            yield kind, Candidate(bowler, best, games, _bar_behind(best, left_out))


def _bar_on(series: ScoredSeries, options: AwardOptions) -> Bar | None:
    if options.omit_substitutes and series.raw.is_substitute:
        return Bar.SUBSTITUTE
    return Bar.PRE_BOWLED if options.omit_pre_bowls and series.raw.is_pre_bowled else None


def _bar_behind(performance: Performance, left_out: Mapping[int | None, Bar]) -> Bar:
    return left_out[performance.week] if isinstance(performance, High) else next(iter(left_out.values()))


def _scores(bowled: Sequence[ScoredSeries]) -> list[int]:
    games = (game for series in bowled for game in series.games if game)
    return [game.for_average for game in games if game.for_average is not None]


def _performances(entrant: Entrant, bowled: Sequence[ScoredSeries]) -> dict[AwardKind, Performance]:
    scores = _scores(bowled)
    found: dict[AwardKind, Performance | None] = {
        AwardKind.AVERAGE: exact_average(entrant, scores),
        AwardKind.MOST_IMPROVED: improvement(entrant, scores),
    }
    found.update(zip(BOWLER_HIGHS, highs_in(bowled, entrant), strict=True))
    return {kind: performance for kind, performance in found.items() if performance}


def _beats(performance: Performance, other: Performance | None) -> bool:
    return other is None or performance.score > other.score


def _judged(candidate: Candidate, needed: int) -> Candidate:
    if candidate.games < needed:
        return candidate._replace(bar=Bar.TOO_FEW_GAMES)
    if isinstance(candidate.performance, Improvement) and candidate.performance.score <= 0:
        return candidate._replace(bar=Bar.NO_GAIN)
    return candidate
