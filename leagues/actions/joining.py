"""The ways in and out for somebody with an account."""

from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.keys import new_secret
from games.players.models import Player
from games.refusals import NotFound, NotNow, NotYou
from leagues.actions.lock import locked_league, run_by
from leagues.actions.people import enter, give_account, withdraw
from leagues.entries import roster_week, team_in
from leagues.models import Bowler, League, Team

MOST_REQUESTS = 100


def check_join_key(league: League, key: str) -> None:
    if not constant_time_compare(league.join_key, key):
        raise NotFound("old_link", _("This link no longer works. Ask an organizer for a new one."))


def teams_with_room(league: League) -> list[Team]:
    week = roster_week(league)
    return [
        team
        for team in league.teams.prefetch_related("spots")
        if sum(spot.until_week is None or spot.until_week >= week for spot in team.spots.all())
        < league.team_size
    ]


def join_league(player: Player, league_id: str, key: str, name: str, team_id: int | None = None) -> Bowler:
    """Joining again returns the same entry."""
    with locked_league(league_id) as league:
        check_join_key(league, key)
        if bowler := league.bowlers.filter(player=player).first():
            return bowler
        team = None if team_id is None else team_in(league, team_id)
        if team and team not in teams_with_room(league):
            raise NotNow("team_full", _("That team has just filled up."), field="team")
        return enter(league, name, team=team, player=player)


def replace_join_link(organizer: Player, league_id: str) -> None:
    with run_by(organizer, league_id) as league:
        league.join_key = new_secret()
        league.save()


def ask_to_join(player: Player, league_id: str) -> None:
    with locked_league(league_id) as league:
        if not league.takes_requests:
            raise NotYou("no_requests", _("This league is joined by a link from its organizers."))
        if league.bowlers.filter(player=player).exists():
            raise NotNow("already_in_league", _("You are in this league already."))
        if league.join_requests.count() >= MOST_REQUESTS:
            raise NotNow("too_many_requests", _("This league has too many requests waiting. Try later."))
        league.join_requests.get_or_create(player=player)


def answer_request(organizer: Player, league_id: str, request_id: int, *, accept: bool) -> None:
    with run_by(organizer, league_id) as league:
        request = league.join_requests.filter(id=request_id).first()
        if not request:
            raise NotFound("no_such_request", _("That request has been answered already."))
        request.delete()
        if accept:
            enter(league, request.player.username, player=request.player)


def unclaimed_entry(key: str) -> Bowler:
    if bowler := Bowler.objects.filter(claim_key=key, player=None).select_related("league").first():
        return bowler
    raise NotFound("old_link", _("This link has been used, or no longer works. Ask an organizer."))


def claim_entry(player: Player, key: str) -> Bowler:
    with locked_league(unclaimed_entry(key).league_id) as league:
        # Somebody else may have claimed it while this waited for the lock.
        bowler = unclaimed_entry(key)
        give_account(league, bowler, player)
        bowler.claim_key = new_secret()
        bowler.save()
        return bowler


def leave_league(player: Player, league_id: str) -> None:
    with locked_league(league_id) as league:
        bowler = league.bowlers.filter(player=player).first()
        if not bowler:
            raise NotYou("not_in_league", _("You do not bowl in this league."))
        withdraw(league, bowler)
