"""Stand-ins: a substitute offers to bowl for a team in an online week, and its captain accepts."""

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from leagues.core import notifications
from leagues.core.access import team_led_by, teams_led_by
from leagues.core.lock import locked_league
from leagues.core.lookups import find, find_bowler, find_team, own_entry
from leagues.models import Bowler, League, Pairing, StandIn, Team
from leagues.online.bowler_weeks import MatchPlace, find_bowler_week


def offers_to_decide(player: Player, league: League) -> QuerySet[StandIn]:
    """Return the offers made to the teams that a player leads, until their substitute begins to bowl."""
    weeks = Pairing.objects.unsettled().values("week")
    offers = StandIn.objects.filter(team__in=teams_led_by(player, league), week__in=weeks)
    return offers.exclude(week__series__bowler=F("bowler")).select_related("bowler__player", "team", "week")


def offer_to_stand_in(player: Player, league_id: str, week_number: int, team_id: int) -> None:
    """Offer to bowl for a team this week. It replaces any offer made to another team."""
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
        team, bowler = team_led_by(player, league, team_id), find_bowler(league, bowler_id)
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
    """Cancel an offer, whether its substitute takes it back or the team turns it down."""
    with locked_league(league_id) as league:
        offers = StandIn.objects.filter(id=stand_in_id, team__league=league)
        stand_in = find(offers, "no_such_offer", _("That offer has been answered or taken back already."))
        is_own = stand_in.bowler.player_id == player.pk
        if not is_own:
            team_led_by(player, league, stand_in.team_id)
        if stand_in.bowler.series.filter(week=stand_in.week_id).exists():
            detail = _("%s has begun to bowl. Only an organizer can remove their series.")
            raise Conflict("has_bowled", detail % stand_in.bowler)
        offers.delete()
        if not is_own:
            notifications.notify_offer_answered(stand_in, is_accepted=False)


def _open_place(bowler: Bowler, week_number: int, team: Team) -> MatchPlace:
    own = find_bowler_week(week_number, bowler) if bowler.player_id else None
    if own and team in own.vacancies:
        return own.vacancies[team]
    detail = _(
        "%(bowler)s cannot stand in for %(team)s in week %(week)d. A substitute bowls for one team a week, "
        "in an open place, and never against their own team."
    )
    raise Invalid("no_open_place", detail % {"bowler": bowler, "team": team, "week": week_number})
