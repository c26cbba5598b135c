"""Making a season's schedule, and pairing again the weeks that have not started."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from leagues.core.draws import draw_from_results, mark_set_by_hand, save_matches
from leagues.core.weeks import bowled_ahead, matches_of, started_weeks, teams_in
from leagues.corrections.actions import NOT_APPROVED, Approval, changing_season
from leagues.models import League, Week
from leagues.planning.matchups import PairingHistory, keep_and_pair_the_rest, teams_of
from leagues.schedule.actions.weeks import lay_out_weeks


def make_schedule(
    organizer: Player, league_id: str, *, keep_by_hand: bool = False, approval: Approval = NOT_APPROVED
) -> None:
    """Each week keeps its date and its pairs of lanes, and any match that has been bowled ahead."""
    with changing_season(organizer, league_id, _("The schedule was made again."), approval) as change:
        league = change.league
        if league.teams.count() < 2:
            raise Conflict("too_few_teams", _("A schedule needs at least two teams."))
        lay_out_weeks(league)
        for week, history in _weeks_to_come(league):
            if bowled_ahead(week) or (keep_by_hand and week.set_by_hand):
                _mend(league, week, history)
            else:
                _pair_afresh(league, week, history)


def refit_schedule(league: League) -> None:
    """Inside the lock, once a team has left or come. It keeps what was set by hand, so nobody is asked."""
    if not league.weeks.exists():
        return
    if not _is_playoff_arranged(league):
        lay_out_weeks(league)
    for week, history in _weeks_to_come(league):
        shown, teams = matches_of(week), teams_in(league, week.number)
        # Mending would give such a newcomer the bye in every week.
        has_odd_newcomer = len(teams) % 2 and not teams_of(shown) >= set(teams)
        is_arranged = week.set_by_hand or week.pairings.exclude(postponed_until=None).exists()
        if has_odd_newcomer and not is_arranged and not bowled_ahead(week):
            _pair_afresh(league, week, history)
        else:
            _mend(league, week, history)
    draw_from_results(league)


def pair_new_weeks(league: League) -> None:
    """Inside the lock. No week that has pairings is touched."""
    for week, history in _weeks_to_come(league):
        if not week.pairings.exists():
            _pair_afresh(league, week, history)


def _weeks_to_come(league: League) -> Iterator[tuple[Week, PairingHistory]]:
    """Each week before the playoff that has not started, with all that is scheduled before it."""
    history, started = PairingHistory(), started_weeks(league)
    for week in league.weeks.exclude(kind=Week.Kind.PLAYOFF):
        if week.number not in started:
            yield week, history
        history.add(matches_of(week), in_rotation=week.kind == Week.Kind.REGULAR)


def _pair_afresh(league: League, week: Week, history: PairingHistory) -> None:
    """A position round is only handed back to the standings, which draw it when they can."""
    teams = teams_in(league, week.number)
    if week.kind == Week.Kind.REGULAR:
        lanes = matches_of(week) if week.set_by_hand else []
        save_matches(week, history.regular_round(teams, lanes) if teams else [])
    else:
        _mend(league, week, history)
    if week.set_by_hand:
        has_own_lanes = any(match.first_lane > len(teams) for match in matches_of(week))
        mark_set_by_hand(week, Week.ByHand.LANES if has_own_lanes else Week.ByHand.NOTHING)


def _mend(league: League, week: Week, history: PairingHistory) -> None:
    shown = matches_of(week)
    teams = teams_of(bowled_ahead(week)).union(teams_in(league, week.number))
    if (shown or week.kind == Week.Kind.REGULAR) and teams_of(shown) != teams:
        save_matches(week, history.on_lanes(keep_and_pair_the_rest(shown, teams), shown))


def _is_playoff_arranged(league: League) -> bool:
    return any(
        week.kind == Week.Kind.PLAYOFF and (week.set_by_hand or week.date != before.date + timedelta(weeks=1))
        for before, week in pairwise(league.weeks.all())
    )
