"""Who may bowl for a team that is not their own, in an online week. Its captain or an organizer decides."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.players.models import Player
from leagues.core.access import teams_led_by
from leagues.core.lock import locked_league
from leagues.core.lookups import find_bowler, find_team, own_entry
from leagues.models import Bowler, League, StandIn, Team
from leagues.online import notifications
from leagues.online.bowler_weeks import MatchPlace, find_bowler_week


def offer_to_stand_in(player: Player, league_id: str, week_number: int, team_id: int) -> None:
    """A substitute has one offer a week, so another team takes the place of the first."""
    with locked_league(league_id) as league:
        bowler = own_entry(league, player)
        place = _open_place(bowler, week_number, find_team(league, team_id))
        offers = bowler.stand_ins.filter(week=place.pairing.week)
        if not offers.filter(team=place.team).exists():
            offers.delete()
            offer = bowler.stand_ins.create(week=place.pairing.week, team=place.team)
            notifications.notify_offer(offer, place.ends_at)


def accept_stand_in(player: Player, league_id: str, week_number: int, team_id: int, bowler_id: int) -> None:
    """Let a substitute bowl for the team this week, whether or not they have offered to."""
    with locked_league(league_id) as league:
        team, bowler = _led_team(player, league, team_id), find_bowler(league, bowler_id)
        place = _open_place(bowler, week_number, team)
        offers = bowler.stand_ins.filter(week=place.pairing.week)
        if promised := offers.filter(is_accepted=True).first():
            if promised.team == team:
                return
            names = {"bowler": bowler, "team": promised.team}
            raise Conflict("promised", _("%(bowler)s is standing in for %(team)s this week.") % names)
        offers.delete()
        stand_in = bowler.stand_ins.create(week=place.pairing.week, team=team, is_accepted=True)
        notifications.notify_offer_answered(stand_in, is_accepted=True)


def cancel_stand_in(player: Player, league_id: str, stand_in_id: int) -> None:
    """The substitute takes an offer back, or the team declines it or changes its mind."""
    with locked_league(league_id) as league:
        stand_in = StandIn.objects.filter(id=stand_in_id, team__league=league).first()
        if stand_in is None:
            raise NotFound("no_such_offer", _("That offer has been answered or taken back already."))
        is_own = stand_in.bowler.player_id == player.pk
        if not is_own:
            _led_team(player, league, stand_in.team_id)
        if stand_in.bowler.series.filter(week=stand_in.week_id).exists():
            detail = _("%s has begun to bowl. Only an organizer can strike their games out.")
            raise Conflict("has_bowled", detail % stand_in.bowler)
        StandIn.objects.filter(id=stand_in.pk).delete()
        if not is_own:
            notifications.notify_offer_answered(stand_in, is_accepted=False)


def _led_team(player: Player, league: League, team_id: int) -> Team:
    team = find_team(league, team_id)
    if not teams_led_by(player, league).contains(team):
        raise Forbidden(
            "not_captain", _("Only an organizer or this team's captain can choose its substitutes.")
        )
    return team


def _open_place(bowler: Bowler, week_number: int, team: Team) -> MatchPlace:
    bowler_week = find_bowler_week(week_number, bowler) if bowler.player_id else None
    for place in bowler_week.vacancies if bowler_week else ():
        if place.team == team:
            return place
    detail = _(
        "%(bowler)s cannot stand in for %(team)s in week %(week)d. A substitute bowls for one team a week, "
        "in an open place, and never against their own team."
    )
    raise Invalid("no_open_place", detail % {"bowler": bowler, "team": team, "week": week_number})
