"""Leaving a league and coming back. An account has one entry in a league, however often it does both."""

from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.actions.corrections import GIVEN, tracked_change
from leagues.actions.people import check_room, found_team, give_account, teams_held_alone, withdraw
from leagues.actions.rosters import changing_rosters, joining_week, put_on_roster, teams_with_room
from leagues.models import Bowler, League


def leave(league: League, bowler: Bowler) -> None:
    """Inside the lock. A member needs nobody's approval to leave, so it is only recorded."""
    with tracked_change(league, bowler.player, _("A bowler left."), GIVEN) as change:
        change.record([_("%s left the league") % bowler])
        withdraw(league, bowler)


def restore(league: League, bowler: Bowler, player: Player) -> None:
    """Inside the lock. They return to their team if it has room, and otherwise as a substitute."""
    if not league.bowlers.listed().contains(bowler):
        check_room(league)
    with tracked_change(league, player, _("A bowler came back."), GIVEN) as change:
        change.record([_("%s is back in the league") % bowler])
        give_account(league, bowler, player)
        bowler.has_left = False
        with changing_rosters(league):
            team = bowler.former_team if bowler.former_team in teams_with_room(league) else None
            if not team and league.team_size == 1:
                team = teams_held_alone(bowler).first() or found_team(league, bowler.name)
            if team:
                put_on_roster(bowler, team, joining_week(bowler, team))
                bowler.former_team = None
            bowler.save()
