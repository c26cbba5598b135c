"""Draws: the pairings of position rounds and the playoff, which follow from the results.

The functions that write must be called inside the league's lock.
"""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q

from leagues.core import notifications
from leagues.core.figures import figures_of
from leagues.core.weeks import matches_of, playoff_places, teams_in
from leagues.models import League, Pairing, Week
from leagues.planning.bracket import matches_in_round, seed_teams
from leagues.planning.matchups import Matchup, PairingHistory, pair_in_order, teams_of, who_meets

# The teams of a playoff match by seed, best first. A team that is alone has a bye.
SeededMatch = dict[int, int]


class Draw(NamedTuple):
    """The pairings that the results give for a week. If `is_held`, the week keeps the ones that it has."""

    week: Week
    matches: list[Matchup]
    seeds: dict[int | None, int]
    is_held: bool

    @property
    def is_drawn(self) -> bool:
        """Whether the week already has these pairings."""
        has_same_matches = who_meets(self.matches) == who_meets(matches_of(self.week))
        return has_same_matches and self.seeds == seeds_of(self.week)


def seeds_of(week: Week) -> dict[int | None, int]:
    seeds: dict[int | None, int | None] = {}
    for pairing in week.pairings.all():
        seeds |= {pairing.home_id: pairing.home_seed, pairing.away_id: pairing.away_seed}
    return {team: seed for team, seed in seeds.items() if seed}


def draws_of(league: League) -> Iterator[Draw]:
    """Yield a draw for each round whose deciding results are in."""
    weeks = list(league.weeks.all())
    # A league that moves here at a position round pairs it by the points that its teams bring.
    for before, week in zip([None, *weeks], weeks, strict=False):
        if before and not before.is_closed:
            continue
        if week.kind == Week.Kind.POSITION and not week.is_closed:
            yield from _position_round(league, week)
        elif before and week.is_playoff:
            yield from _playoff_round(league, before, week)


def held_draws(league: League) -> list[Draw]:
    """Return the draws of the weeks that keep other pairings than the results now give."""
    return [draw for draw in draws_of(league) if draw.is_held and not draw.is_drawn]


def _position_round(league: League, week: Week) -> Iterator[Draw]:
    """Pair by the standings, until scores are entered or sent, or an organizer arranges a match."""
    shown = matches_of(week)
    if shown and week.series.exists():
        return
    history = PairingHistory(league.first_lane)
    earlier = Pairing.objects.filter(week__league=league, week__number__lt=week.number)
    history.add(
        map(Matchup._make, earlier.values_list("home_id", "away_id", "first_lane")), in_rotation=False
    )
    teams = teams_in(league, week.number)
    order = [row.team for row in figures_of(league, week.number - 1).standings if row.team in teams]
    is_kept = Q(postponed_until__isnull=False) | Q(report__games__isnull=False)
    is_arranged = week.is_paired_manually or week.pairings.filter(is_kept).exists()
    matches = history.position_round(order, shown if week.set_by_hand else ())
    yield Draw(week, matches, {}, is_held=bool(shown) and is_arranged)


def _playoff_round(league: League, before: Week, week: Week) -> Iterator[Draw]:
    """Pair by the bracket. Seeds are fixed by the first score; a new winner replaces only an idle team."""
    is_pending = ~Q(status=Week.Status.CLOSED) | Q(pairings__postponed_until__isnull=False)
    if league.weeks.filter(is_pending, number__lt=week.number).exists():
        return
    is_first = not before.is_playoff
    matches = _first_round(league, week) if is_first else _round_after(league, before)
    meetings = [meeting for match in matches for meeting in pair_in_order(list(match.values()))]
    shown = matches_of(week)
    replaced = teams_of(shown) - teams_of(meetings)
    bowled = week.series.all() if is_first else week.series.filter(team__in=replaced)
    seeds: dict[int | None, int] = {team: seed for match in matches for seed, team in match.items()}
    is_held = bool(shown) and (week.is_closed or bowled.exists())
    yield Draw(week, PairingHistory(league.first_lane).on_lanes(meetings, shown), seeds, is_held)


def _first_round(league: League, week: Week) -> list[SeededMatch]:
    figures = figures_of(league, week.number - 1)
    if figures.parts_waiting:
        return []
    teams = teams_in(league, week.number)
    rounds = league.weeks.filter(kind=Week.Kind.PLAYOFF).count()
    seeded = seed_teams(
        (team for team in figures.part_winners if team in teams),
        (row.team for row in figures.season_standings if row.team in teams),
        min(playoff_places(league), 2**rounds),
    )
    matches = matches_in_round(range(1, len(seeded) + 1), 1, rounds)
    return [{seed: seeded[seed - 1] for seed in match} for match in matches]


def _round_after(league: League, before: Week) -> list[SeededMatch]:
    figures = figures_of(league, before.number)
    winners = {}
    for pairing in before.pairings.all():
        winner = figures.winner(before.number, pairing.home_id) if pairing.away_id else pairing.home_id
        if winner is None:
            return []
        winners[pairing.home_seed if winner == pairing.home_id else pairing.away_seed] = winner
    playoff = list(league.weeks.filter(kind=Week.Kind.PLAYOFF))
    matches = matches_in_round([seed for seed in winners if seed], playoff.index(before) + 2, len(playoff))
    return [{seed: winners[seed] for seed in match} for match in matches]


def save_matches(week: Week, matches: list[Matchup], seeds: dict[int | None, int] | None = None) -> None:
    """Store a week's matches. One that stays on the schedule keeps its row, and so stays postponed."""
    seeds = seeds or {}
    stored = {frozenset(each.team_ids): each for each in week.pairings.all()}
    rows = [stored.pop(match.teams, Pairing(week=week)) for match in matches]
    for row, match in zip(rows, matches, strict=True):
        row.home_id, row.away_id, row.first_lane = match
        row.home_seed, row.away_seed = seeds.get(match.home), seeds.get(match.away)
    week.pairings.filter(id__in=[each.id for each in stored.values()]).delete()
    fields = ["home", "away", "first_lane", "home_seed", "away_seed"]
    Pairing.objects.bulk_update([row for row in rows if row.pk], fields)
    Pairing.objects.bulk_create(row for row in rows if not row.pk)


def mark_set_manually(week: Week, what: str) -> None:
    week.set_by_hand = what
    week.save(update_fields=["set_by_hand"])


def clear_pairings(week: Week) -> None:
    week.pairings.all().delete()
    mark_set_manually(week, Week.SetManually.NOTHING)


def _take_back(week: Week) -> None:
    """Undo a draw that now waits for a roll-off. Online, its week shuts, so that its time cannot run out."""
    clear_pairings(week)
    if week.league.is_online:
        week.status = Week.Status.UPCOMING
        week.save(update_fields=["status"])
        week.stand_ins.all().delete()
        notifications.withdraw_reminders(week)


def draw_from_results(league: League) -> None:
    """Bring the pairings of position rounds and the playoff up to date with the results."""
    for draw in draws_of(league):
        week = draw.week
        if week.is_playoff and not (draw.is_drawn or draw.is_held or draw.matches):
            _take_back(week)
        elif not draw.is_drawn and not draw.is_held:
            save_matches(week, draw.matches, draw.seeds)
        elif draw.is_drawn and week.set_by_hand == Week.SetManually.UNKNOWN:
            # These are the pairings that the results give, so at most the lanes were set manually.
            mark_set_manually(week, Week.SetManually.LANES)
