"""Who is on which team, in what order, from which week."""

from itertools import count

from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotNow, NotThat, NotYou
from leagues.access import organizes
from leagues.actions.lock import locked_league, run_by
from leagues.entries import bowler_in, roster_week, team_in
from leagues.models import Bowler, League, Pairing, Team

MOST_ON_A_ROSTER = 12


def move_bowler(
    organizer: Player, league_id: str, bowler_id: int, team_id: int | None, from_week: int
) -> None:
    """Put a bowler on a team from a week on, or with no team among the substitutes."""
    with run_by(organizer, league_id) as league:
        bowler = bowler_in(league, bowler_id)
        team = None if team_id is None else team_in(league, team_id)
        if from_week < roster_week(league):
            raise NotNow("week_closed", _("That week is closed. Choose a later one."), field="from_week")
        take_off_rosters(bowler, from_week)
        if team:
            put_on_roster(bowler, team, from_week)
        tidy_teams(league)


def move_up(player: Player, league_id: str, team_id: int, bowler_id: int) -> None:
    """One place earlier in the order. A week that has been bowled keeps its own lineup."""
    with locked_league(league_id) as league:
        team = team_in(league, team_id)
        if not (organizes(player, league) or (team.captain and team.captain.player == player)):
            raise NotYou("not_captain", _("Only an organizer or this team's captain can order its roster."))
        spots = team.spots.exclude(until_week__lt=roster_week(league))
        spot = spots.filter(bowler_id=bowler_id).order_by("from_week").first()
        if not spot or spot.position == 1:
            raise NotThat("cannot_move_up", _("That bowler cannot move up on this team."))
        later, earlier = spot.position, spot.position - 1
        spots.filter(position__in=[earlier, later]).update(
            position=Case(When(position=later, then=earlier), default=later)
        )


def put_on_roster(bowler: Bowler, team: Team, from_week: int) -> None:
    """In the first free place, so that a replacement bowls where the one who left did."""
    taken = set(team.spots.exclude(until_week__lt=from_week).values_list("position", flat=True))
    if len(taken) >= MOST_ON_A_ROSTER:
        raise NotNow("roster_full", _("A roster holds at most %d bowlers.") % MOST_ON_A_ROSTER)
    position = next(place for place in count(1) if place not in taken)
    team.spots.create(bowler=bowler, position=position, from_week=from_week)


def take_off_rosters(bowler: Bowler, from_week: int) -> None:
    bowler.spots.filter(from_week__gte=from_week).delete()
    bowler.spots.exclude(until_week__lt=from_week).update(until_week=from_week - 1)


def tidy_teams(league: League) -> None:
    """A team of one goes with its bowler, unless the schedule needs it. A captain goes with their place."""
    for team in league.teams.exclude(captain=None):
        if not team.spots.filter(bowler=team.captain_id, until_week=None).exists():
            league.teams.filter(id=team.id).update(captain=None)
    if league.team_size == 1:
        for team in league.teams.filter(spots=None, series=None):
            if not pairings_of(team).exists():
                team.delete()


def pairings_of(team: Team) -> QuerySet[Pairing]:
    return Pairing.objects.filter(Q(home=team) | Q(away=team))
