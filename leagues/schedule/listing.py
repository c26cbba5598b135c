"""A season's weeks and its playoff bracket, as the schedule page and the calendars show them."""

from typing import NamedTuple

from django.db.models import Prefetch

from leagues.core.figures import figures_of
from leagues.core.weeks import matches_of, started_weeks, teams_in
from leagues.models import League, Pairing, Team, Week
from leagues.planning.bracket import bracket_order
from leagues.planning.matchups import teams_of
from leagues.schedule import deadlines


class BracketSlot(NamedTuple):
    """One line of the bracket. It has no team until the results say who."""

    seed: int | None = None
    team: Team | None = None
    won: bool = False
    is_bye: bool = False


class Bracket(NamedTuple):
    """The playoff: each round's week with its matches, from the top of the bracket down."""

    rounds: list[tuple[Week, list[list[BracketSlot]]]]
    champion: Team | None
    is_drawn: bool


def list_weeks(league: League) -> list[Week]:
    """Load the weeks with their pairings. Online, their ends allow for downtime, so never save these rows."""
    pairings = Prefetch("pairings", Pairing.objects.select_related("home", "away"))
    weeks = list(league.weeks.prefetch_related(pairings))
    if not league.is_online:
        return weeks
    for week in weeks:
        for pairing in week.pairings.all():
            if pairing.postponed_until:
                pairing.postponed_until = deadlines.after_downtime(pairing.planned_end)
        if week.status == Week.Status.OPEN:
            week.closes_at = deadlines.after_downtime(week.closes_at)
    return weeks


def with_weeks_off(weeks: list[Week]) -> list[tuple[Week, int]]:
    """Pair each week with the number of weeks off just before it."""
    previous = zip(weeks[:1] + weeks, weeks, strict=False)
    return [(week, max((week.date - before.date).days // 7 - 1, 0)) for before, week in previous]


def teams_have_changed(league: League, weeks: list[Week]) -> bool:
    """Say whether a team has joined or left since the last week before the playoff was paired."""
    paired = [week for week in weeks if week.pairings.all() and not week.is_playoff]
    if not paired or paired[-1].number in started_weeks(league):
        return False
    return teams_of(matches_of(paired[-1])) != set(teams_in(league, paired[-1].number))


def bracket_of(league: League, weeks: list[Week]) -> Bracket | None:
    playoff = [week for week in weeks if week.is_playoff]
    if not playoff:
        return None
    figures = figures_of(league) if playoff[0].pairings.all() else None
    order, rounds = bracket_order(len(playoff)), []
    for depth, week in enumerate(playoff, 1):
        matches = [[BracketSlot(), BracketSlot()] for _ in range(len(order) >> depth)]
        for pairing in week.pairings.all():
            home, away = pairing.home, pairing.away
            # Nobody goes through while their week is open, since its scores may still change.
            winner = figures.winner(week.number, home.id) if away and figures and week.is_closed else None
            matches[order.index(pairing.home_seed or 1) >> depth] = [
                BracketSlot(pairing.home_seed, home, not away or winner == home.id),
                BracketSlot(pairing.away_seed, away, winner == away.id) if away else BracketSlot(is_bye=True),
            ]
        rounds.append((week, matches))
    finalists = [slot.team for slot in matches[0] if slot.team]
    champion = next((team for team in finalists if figures and team.id in figures.champions), None)
    return Bracket(rounds, champion, is_drawn=figures is not None)
