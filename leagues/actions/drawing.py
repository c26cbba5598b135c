"""The pairings that hang on results: position rounds and the playoff. All run inside the lock."""

from itertools import pairwise

from leagues.figures import figures_of
from leagues.models import League, Pairing, Week
from leagues.scoring.schedule import History, Match
from leagues.scoring.schedule_bracket import seed_teams, ties_in_round
from leagues.timetable import playoff_places, teams_in

Seeded = tuple[int, int]  # seed, team


def matches_of(week: Week) -> list[Match]:
    return [Match(*row) for row in week.pairings.values_list("home_id", "away_id", "first_lane")]


def save_matches(week: Week, matches: list[Match], seeds: dict[int | None, int] | None = None) -> None:
    """A match that stays on the schedule stays postponed."""
    seeds = seeds or {}
    postponed = {
        frozenset((each.home_id, each.away_id)): each.postponed_until for each in week.pairings.all()
    }
    week.pairings.all().delete()
    Pairing.objects.bulk_create(
        Pairing(
            week=week,
            home_id=home,
            away_id=away,
            first_lane=lane,
            home_seed=seeds.get(home),
            away_seed=seeds.get(away),
            postponed_until=postponed.get(frozenset((home, away))),
        )
        for home, away, lane in matches
    )


def draw_from_results(league: League) -> None:
    """A position round is drawn once. A playoff round follows the results until somebody bowls in it."""
    for before, week in pairwise(league.weeks.all()):
        if before.status != Week.Status.CLOSED or week.status == Week.Status.CLOSED:
            continue
        if week.kind == Week.Kind.POSITION and not week.pairings.exists():
            _draw_position_round(league, week)
        elif week.kind == Week.Kind.PLAYOFF and not (week.series.exists() and week.pairings.exists()):
            _draw_playoff_round(league, before, week)


def _draw_position_round(league: League, week: Week) -> None:
    history = History()
    earlier = Pairing.objects.filter(week__league=league, week__number__lt=week.number)
    history.add(map(Match._make, earlier.values_list("home_id", "away_id", "first_lane")), in_rotation=False)
    teams = teams_in(league, week.number)
    standings = figures_of(league, week.number - 1).standings
    save_matches(week, history.position_round([row.team for row in standings if row.team in teams]))


def _draw_playoff_round(league: League, before: Week, week: Week) -> None:
    earlier = league.weeks.filter(number__lt=week.number)
    if (
        earlier.exclude(status=Week.Status.CLOSED).exists()
        or earlier.filter(pairings__postponed_until__isnull=False).exists()
    ):
        return
    ties = _winners_ties(league, before) if before.kind == Week.Kind.PLAYOFF else _first_ties(league, week)
    meetings = [(tie[0][1], tie[1][1] if tie[1:] else None) for tie in ties]
    drawn = set(week.pairings.values_list("home_seed", "home", "away_seed", "away"))
    if drawn != {(*tie[0], *(tie[1] if tie[1:] else (None, None))) for tie in ties}:
        save_matches(week, History().on_lanes(meetings), {team: seed for tie in ties for seed, team in tie})


def _first_ties(league: League, week: Week) -> list[list[Seeded]]:
    figures = figures_of(league, week.number - 1)
    teams = teams_in(league, week.number)
    rounds = league.weeks.filter(kind=Week.Kind.PLAYOFF).count()
    seeded = seed_teams(
        (team for team in figures.part_winners if team in teams),
        (row.team for row in figures.season_standings if row.team in teams),
        min(playoff_places(league), 2**rounds),
    )
    return [
        [(seed, seeded[seed - 1]) for seed in tie]
        for tie in ties_in_round(range(1, len(seeded) + 1), 1, rounds)
    ]


def _winners_ties(league: League, before: Week) -> list[list[Seeded]]:
    figures = figures_of(league, before.number)
    winners = {}
    for pairing in before.pairings.all():
        winner = figures.winner(before.number, pairing.home_id) if pairing.away_id else pairing.home_id
        if winner is None:
            return []
        winners[pairing.home_seed if winner == pairing.home_id else pairing.away_seed] = winner
    playoff = list(league.weeks.filter(kind=Week.Kind.PLAYOFF))
    ties = ties_in_round([seed for seed in winners if seed], playoff.index(before) + 2, len(playoff))
    return [[(seed, winners[seed]) for seed in tie] for tie in ties]
