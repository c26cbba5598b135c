"""Merging two entries that turn out to be one bowler."""

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.players.models import Player
from leagues.core.lookups import find_bowler
from leagues.corrections.actions import ASK, Approval, changing_season
from leagues.models import Bowler, League, Pairing, RosterSpot, Team
from leagues.rosters.actions.bowlers import check_not_bowling
from leagues.rosters.actions.spots import changing_rosters, drop_from_match, teams_held_alone


def merge_bowlers(
    organizer: Player, league_id: str, kept_id: int, double_id: int, *, approval: Approval = ASK
) -> None:
    title = _("Two entries for one bowler were merged.")
    with changing_season(organizer, league_id, title, approval) as change:
        kept, double = find_bowler(change.league, kept_id), find_bowler(change.league, double_id)
        change.record([merge(change.league, kept, double)])


def merge(league: League, kept: Bowler, double: Bowler) -> str:
    """Give the kept entry the other's games and whatever else it lacks, inside the league's lock.

    Return a line for the corrections.
    """
    _check_one_person(kept, double)
    check_not_bowling(double)
    line = _("%(double)s is now part of %(kept)s") % {"double": double.name, "kept": kept.name}
    teams = [team for bowler in (kept, double) for team in teams_held_alone(bowler)]
    double.series.update(bowler=kept)
    double.captain_of.update(captain=kept)
    double.stand_ins.exclude(week__stand_ins__bowler=kept).update(bowler=kept)
    own = list(kept.spots.all())
    free = [spot.id for spot in double.spots.all() if not any(_overlap(spot, other) for other in own)]
    double.spots.filter(id__in=free).update(bowler=kept)
    with changing_rosters(league):
        double.delete()
        _take_what_is_lacking(kept, double)
        kept.save()
        if teams:
            _hand_over_places(kept, teams[0], teams[1:])
    for team in league.teams.filter(id__in=[team.id for team in teams[1:]]):
        _hand_over_results(kept, teams[0], team)
    return line


def _take_what_is_lacking(kept: Bowler, double: Bowler) -> None:
    account_id = kept.account_id or double.account_id
    kept.player_id = kept.player_id or double.player_id
    kept.former_player_id = None if kept.player_id else account_id
    kept.has_left = kept.has_left and double.has_left
    kept.former_team_id = kept.former_team_id or double.former_team_id
    if kept.spots.filter(until_week=None).exists():
        kept.former_team = None
    kept.remember_names(double.name, *double.earlier_names)
    if kept.entering_average is None:
        kept.entering_average, kept.measured_average = double.entering_average, double.measured_average
    if not kept.games_so_far:
        kept.pins_so_far, kept.games_so_far = double.pins_so_far, double.games_so_far


def _hand_over_places(bowler: Bowler, kept: Team, doubles: list[Team]) -> None:
    """Leave one singles team on the schedule, for as long as any of the bowler's teams would have been."""
    for double in doubles:
        double.spots.update(team=kept)
        ends = (kept.until_week, double.until_week)
        kept.until_week = None if None in ends else max(end or 0 for end in ends)
        kept.points_so_far += double.points_so_far
        double.until_week, double.points_so_far = 0, 0
        double.save()
    kept.save()
    bowler.league.bowlers.filter(former_team__in=doubles).update(former_team=kept)


def _hand_over_results(bowler: Bowler, kept: Team, double: Team) -> None:
    """Move a spare singles team's matches and games to the kept team, and delete it."""
    for week in bowler.league.weeks.all():
        # Where both teams have a match, the bowler was in one at most, and the other team drops out.
        if all(week.pairings.of_team(team.id).exists() for team in (kept, double)):
            idle = kept if double.series.filter(week=week, bowler=bowler).exists() else double
            drop_from_match(idle, week.pairings.of_team(idle.id).get())
    Pairing.objects.filter(home=double).update(home=kept)
    Pairing.objects.filter(away=double).update(away=kept)
    double.series.update(team=kept)
    double.delete()


def _check_one_person(kept: Bowler, double: Bowler) -> None:
    if kept == double:
        raise Invalid("same_entry", _("Choose another entry."))
    if kept.account_id and double.account_id and kept.account_id != double.account_id:
        raise Invalid("two_accounts", _("These entries belong to different accounts, so they stay apart."))
    if both := kept.series.filter(week__series__bowler=double).first():
        raise Invalid("same_week", _("Both have scores in week %d. Correct that first.") % both.week.number)


def _overlap(one: RosterSpot, other: RosterSpot) -> bool:
    start = max(one.from_week, other.from_week)
    return one.covers(start) and other.covers(start)
