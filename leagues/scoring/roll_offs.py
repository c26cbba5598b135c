"""The ties that a roll-off can settle: for first place in a part that is over, and in a playoff match."""

from collections.abc import Iterator
from typing import NamedTuple

from leagues.scoring.season import SeasonFigures
from leagues.scoring.standings import level_with_leader


class Tie(NamedTuple):
    """Some teams that are level on points. `part` is None for a playoff match."""

    week: int
    part: int | None
    teams: list[int]
    # Those that the organizers have named. Several share a part.
    winners: list[int]
    # Those that nothing but a roll-off can separate.
    waiting: list[int]


def ties_of(figures: SeasonFigures) -> list[Tie]:
    return [*_tied_parts(figures), *_tied_matches(figures)]


def waiting_ties(figures: SeasonFigures) -> list[Tie]:
    return [tie for tie in ties_of(figures) if tie.waiting]


def find_tie(ties: list[Tie], week: int, team: int | None) -> Tie | None:
    return next((tie for tie in ties if tie.week == week and team in tie.teams), None)


def _tied_parts(figures: SeasonFigures) -> Iterator[Tie]:
    for part, week in figures.part_ends.items():
        if teams := sorted(level_with_leader(figures.standings_by_week[week.number])):
            winners = [team for team in teams if team in week.rulings.roll_off_winners]
            yield Tie(week.number, part, teams, winners, sorted(figures.parts_waiting.get(part, [])))


def _tied_matches(figures: SeasonFigures) -> Iterator[Tie]:
    for number, matches in figures.matches.items():
        for match in matches:
            if match.raw_week.is_playoff and match.is_tied:
                teams = sorted(result.side.team for result in match.results)
                winners = [] if match.roll_off_winner is None else [match.roll_off_winner]
                yield Tie(number, None, teams, winners, teams if match.winner is None else [])
