from django import template

from games.players.models import Player
from leagues import windows
from leagues.access import Viewer, organizes
from leagues.models import Bowler, League, Week
from leagues.outings import Outing, outings_of

register = template.Library()


@register.simple_tag
def outings_for(viewer: Viewer, league: League | None = None) -> list[Outing]:
    """In one league, or in all of theirs."""
    if not isinstance(viewer, Player):
        return []
    pairings = windows.unsettled_pairings()
    if league:
        pairings = pairings.filter(week__league=league)
    entries = Bowler.objects.filter(player=viewer, league__in=pairings.values("week__league"))
    return [outing for bowler in entries for outing in outings_of(bowler)]


@register.simple_tag
def week_to_reopen_in(viewer: Viewer, league: League) -> Week | None:
    if not (league.is_online and organizes(viewer, league)):
        return None
    return league.weeks.filter(series__isnull=False).last()
