"""Roster spots: who is on which team, in what order, and from which week.

A function that takes no league id must be called inside the league's lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from django.db.models import Case, Count, Q, QuerySet, When
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from leagues.core.access import team_led_by
from leagues.core.lock import locked_league
from leagues.core.lookups import find_bowler, find_team
from leagues.core.weeks import roster_week, started_weeks
from leagues.corrections.actions import ASK, Approval, changing_season
from leagues.models import Bowler, League, Pairing, Team
from leagues.schedule.actions.generating import refit_schedule

MAX_TEAMS = 64
MAX_ROSTER_SIZE = 12


def move_bowler(
    organizer: Player,
    league_id: str,
    bowler_id: int,
    team_id: int | None,
    from_week: int,
    *,
    approval: Approval = ASK,
) -> None:
    """Put a bowler on a team from a week on, or with no team among the substitutes."""
    with changing_season(organizer, league_id, _("A roster was changed."), approval) as change:
        league = change.league
        bowler = find_bowler(league, bowler_id)
        team = None if team_id is None else find_team(league, team_id)
        if from_week < roster_week(league):
            raise Conflict("week_closed", _("That week is closed. Choose a later one."), field="from_week")
        if bowler.has_left and bowler.former_player_id:
            raise Conflict("has_left", _("%s has left. Send them the league's link to come back.") % bowler)
        if _is_placed(bowler, team, from_week):
            return
        with changing_rosters(league):
            take_off_rosters(bowler, from_week)
            if team:
                put_on_roster(bowler, team, from_week)
        league.bowlers.filter(id=bowler.id).update(has_left=False, former_team=None)
        facts = {"bowler": bowler, "team": team or _("a substitute"), "week": from_week}
        change.record([_("%(bowler)s, from week %(week)d: %(team)s") % facts])


def _is_placed(bowler: Bowler, team: Team | None, from_week: int) -> bool:
    spots = bowler.spots.exclude(until_week__lt=from_week)
    if team:
        return spots.filter(team=team, from_week__lte=from_week, until_week=None).exists()
    return not (spots.exists() or bowler.has_left or bowler.former_team_id)


def move_up(player: Player, league_id: str, team_id: int, bowler_id: int) -> None:
    """Move a bowler one place earlier on their team. A week that has been bowled keeps its own lineup."""
    with locked_league(league_id) as league:
        team = team_led_by(player, league, team_id)
        spots = team.spots.exclude(until_week__lt=roster_week(league))
        spot = spots.filter(bowler_id=bowler_id).order_by("from_week").first()
        if not spot or spot.position == 1:
            raise Invalid("cannot_move_up", _("That bowler cannot move up on this team."))
        later, earlier = spot.position, spot.position - 1
        spots.filter(position__in=[earlier, later]).update(
            position=Case(When(position=later, then=earlier), default=later)
        )


def put_on_roster(bowler: Bowler, team: Team, from_week: int) -> None:
    """Give a bowler the team's first free place, so that a replacement bowls where the leaver did."""
    taken = set(team.spots.exclude(until_week__lt=from_week).values_list("position", flat=True))
    if len(taken) >= MAX_ROSTER_SIZE:
        raise Conflict("roster_full", _("A roster holds at most %d bowlers.") % MAX_ROSTER_SIZE)
    position = next(place for place in count(1) if place not in taken)
    team.spots.create(bowler=bowler, position=position, from_week=from_week)
    Team.objects.filter(id=team.id).update(until_week=None)


def take_off_rosters(
    bowler: Bowler, from_week: int, *, only: Team | None = None, mid_week: bool = False
) -> None:
    """End a bowler's spots. A team leaves with its last bowler, unless the season has yet to begin."""
    league, spots = bowler.league, bowler.spots.exclude(until_week__lt=from_week)
    if only:
        spots = spots.filter(team=only)
    teams = list(league.teams.filter(spots__in=spots))
    if mid_week:
        bowled_for = bowler.series.filter(week__number=from_week).values("team")
        begun = spots.in_week(from_week).filter(Q(from_week__lt=from_week) | Q(team__in=bowled_for))
        begun.update(until_week=from_week - 1, ends_mid_week=True)
    spots.filter(from_week__gte=from_week).delete()
    spots.update(until_week=from_week - 1)
    for team in teams:
        ends = list(team.spots.values_list("until_week", flat=True))
        if None not in ends and (ends or league.is_singles or started_weeks(league)):
            team.until_week = max(from_week - 1, *filter(None, ends), 0)
            team.save(update_fields=["until_week"])


@contextmanager
def changing_rosters(league: League) -> Iterator[None]:
    """Wrap a change to rosters, so that the schedule follows any team that leaves or comes back."""
    before = dict(league.teams.values_list("id", "until_week"))
    yield
    if dict(league.teams.values_list("id", "until_week")) != before:
        refit_schedule(league)
    _tidy_teams(league)


def _tidy_teams(league: League) -> None:
    """Unset each captain who is off their team, and delete the singles teams that nothing refers to."""
    for team in league.teams.exclude(captain=None):
        if not team.spots.filter(bowler=team.captain_id, until_week=None).exists():
            league.teams.filter(id=team.id).update(captain=None)
    if league.is_singles:
        for team in league.teams.filter(spots=None, series=None, points_so_far=0, points_lost_so_far=0):
            if not Pairing.objects.of_team(team.id).exists():
                team.delete()


def teams_with_room(league: League) -> list[Team]:
    ended = Q(spots__until_week__lt=roster_week(league))
    teams = league.teams.alias(size=Count("spots") - Count("spots", filter=ended))
    return list(teams.filter(size__lt=league.team_size).order_by("id"))


def joining_week(bowler: Bowler, team: Team) -> int:
    """Return the first week in which a newcomer is on the team's roster.

    Online, they wait a week if somebody else has bowled in the free place. Otherwise each person who joined,
    bowled and left would take the place of one of the team's own bowlers.
    """
    week = roster_week(team.league)
    rostered = list(team.spots.in_week(week).values_list("bowler", flat=True))
    guests = team.series.filter(week__number=week).exclude(bowler__in=[*rostered, bowler.id]).count()
    is_taken = team.league.is_online and guests and len(rostered) + guests >= team.league.team_size
    return week + 1 if is_taken else week


def drop_from_match(team: Team, pairing: Pairing) -> None:
    """Take out a team that bowled nothing. Its opponent has a bye, which is scored as a forfeit is."""
    team.series.filter(week=pairing.week_id).delete()
    if pairing.away_id is None:
        pairing.delete()
        return
    if pairing.home_id == team.id:
        pairing.home_id, pairing.home_seed = pairing.away_id, pairing.away_seed
    pairing.away, pairing.away_seed = None, None
    pairing.save()


def all_teams_of(bowler: Bowler) -> QuerySet[Team]:
    """Return every team that the bowler has been on, or has bowled for."""
    held = Q(spots__bowler=bowler) | Q(series__bowler=bowler) | Q(id=bowler.former_team_id)
    return Team.objects.filter(id__in=bowler.league.teams.filter(held))


def teams_held_alone(bowler: Bowler) -> QuerySet[Team]:
    """Return a singles bowler's lines in the standings, apart from any that a replacement shares."""
    others = bowler.league.bowlers.exclude(id=bowler.id)
    teams = all_teams_of(bowler).filter(league__team_size=1)
    return teams.exclude(spots__bowler__in=others).exclude(series__bowler__in=others)


def create_team(league: League, name: str) -> Team:
    if league.teams.count() >= MAX_TEAMS:
        raise Conflict("too_many_teams", _("A league holds at most %d teams or singles bowlers.") % MAX_TEAMS)
    taken = set(league.teams.values_list("number", flat=True))
    return league.teams.create(name=name, number=next(number for number in count(1) if number not in taken))
