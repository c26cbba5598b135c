"""What league night adds to other features' pages."""

from typing import Any

from django import template

from games.players.models import Player
from leagues.core.access import Viewer
from leagues.models import League, Week
from leagues.night.next_matches import own_matches
from leagues.night.reports import unconfirmed_reports

register = template.Library()


@register.inclusion_tag("leagues/night/next_matches.html")
def next_matches(viewer: Viewer, league: League | None = None) -> dict[str, Any]:
    """Show the viewer's next alley match, in one league or in each of theirs."""
    matches = own_matches(viewer, league) if isinstance(viewer, Player) else []
    return {"matches": matches, "names_league": league is None}


@register.inclusion_tag("leagues/night/open_reports.html")
def open_reports(week: Week, closing: bool = False) -> dict[str, Any]:
    """List, for an organizer, the scores that captains have sent for a week and that do not count yet."""
    reports = unconfirmed_reports().filter(pairing__week=week)
    return {
        "reports": reports.filter(pairing__postponed_until=None) if closing else reports,
        "closing": closing,
    }
