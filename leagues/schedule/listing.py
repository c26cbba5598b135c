"""The season as its page and its calendars show it."""

from datetime import date
from typing import NamedTuple

from django.db.models import Prefetch

from leagues.core.figures import figures_of
from leagues.core.weeks import started_weeks, teams_in
from leagues.models import League, Pairing, Team, Week
from leagues.planning.bracket import bracket_order
from leagues.planning.weeks import last_day
from leagues.schedule import deadlines
from leagues.scoring.season import SeasonFigures


class ListedWeek(NamedTuple):
    week: Week
    pairings: list[Pairing]
    last_day: date
    weeks_off_before: int


class BracketSlot(NamedTuple):
    """A line of the bracket, with no team until the results say who."""

    seed: int | None = None
    team: Team | None = None
    won: bool = False
    is_bye: bool = False


class Bracket(NamedTuple):
    rounds: list[tuple[Week, list[list[BracketSlot]]]]
    champion: Team | None


def list_weeks(league: League) -> list[ListedWeek]:
    listed: list[ListedWeek] = []
    for week in league.weeks.prefetch_related(
        Prefetch("pairings", Pairing.objects.select_related("home", "away"))
    ):
        weeks_off = (week.date - listed[-1].week.date).days // 7 - 1 if listed else 0
        if league.is_online:
            _allow_for_outages(week)
        listed.append(
            ListedWeek(
                week, list(week.pairings.all()), last_day(week.closes_at, league.zone), max(weeks_off, 0)
            )
        )
    return listed


def _allow_for_outages(week: Week) -> None:
    """For showing only. The stored ends are the planned ones, from which these are always worked out."""
    for pairing in week.pairings.all():
        if pairing.postponed_until:
            pairing.postponed_until = deadlines.after_downtime(deadlines.planned_end(pairing))
    if week.status == Week.Status.OPEN:
        week.closes_at = deadlines.after_downtime(week.closes_at)


def teams_have_changed(league: League, weeks: list[ListedWeek]) -> bool:
    """Whether a team has joined or left since the season's last paired week was drawn."""
    paired = [listed for listed in weeks if listed.pairings and listed.week.kind != Week.Kind.PLAYOFF]
    if not paired or paired[-1].week.number in started_weeks(league):
        return False
    week, pairings, *_ = paired[-1]
    return {team for pairing in pairings for team in pairing.team_ids} != set(teams_in(league, week.number))


def bracket_of(league: League, weeks: list[ListedWeek]) -> Bracket | None:
    playoff = [listed for listed in weeks if listed.week.kind == Week.Kind.PLAYOFF]
    if not playoff:
        return None
    figures = figures_of(league) if playoff[0].pairings else None
    order = bracket_order(len(playoff))
    rounds = []
    for depth, (week, pairings, *_) in enumerate(playoff, 1):
        ties = [[BracketSlot(), BracketSlot()] for _ in range(len(order) >> depth)]
        for pairing in pairings:
            winner = _settled_winner(figures, week, pairing)
            ties[order.index(pairing.home_seed or 1) >> depth] = [
                BracketSlot(pairing.home_seed, pairing.home, winner == pairing.home_id),
                BracketSlot(
                    pairing.away_seed,
                    pairing.away,
                    bool(pairing.away) and winner == pairing.away_id,
                    not pairing.away,
                ),
            ]
        rounds.append((week, ties))
    champions = figures.champions if figures else []
    return Bracket(
        rounds,
        next((slot.team for slot in rounds[-1][1][0] if slot.team and slot.team.id in champions), None),
    )


def _settled_winner(figures: SeasonFigures | None, week: Week, pairing: Pairing) -> int | None:
    """Nobody goes through while their week is open, since its scores may still change."""
    if pairing.away_id is None:
        return pairing.home_id
    is_closed = week.status == Week.Status.CLOSED
    return figures.winner(week.number, pairing.home_id) if figures and is_closed else None
