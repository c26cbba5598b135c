from django import template

from games.players.models import Player
from leagues.core.access import Viewer, organizes
from leagues.models import Bowler, League, Pairing, Week
from leagues.online.bowler_weeks import BowlerWeek, bowler_weeks_of

register = template.Library()


@register.simple_tag
def bowler_weeks_for(viewer: Viewer, league: League | None = None) -> list[BowlerWeek]:
    """Return the viewer's open weeks, in one league or in all of theirs."""
    if not isinstance(viewer, Player):
        return []
    pairings = Pairing.objects.unsettled()
    if league:
        pairings = pairings.filter(week__league=league)
    entries = Bowler.objects.filter(player=viewer, league__in=pairings.values("week__league"))
    return [bowler_week for bowler in entries for bowler_week in bowler_weeks_of(bowler)]


@register.simple_tag
def week_to_reopen_in(viewer: Viewer, league: League) -> Week | None:
    if not (league.is_online and organizes(viewer, league)):
        return None
    return league.weeks.filter(series__isnull=False).last()
