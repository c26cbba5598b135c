from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.core.errors import NotFound
from leagues.access import Viewer, find_league, league_to_see
from leagues.models import League


def league_to_read(league_id: str, viewer: Viewer, key: str | None) -> League:
    """The sheet is for the league's own people, and for whoever has its public link while that is on."""
    if key is None:
        return league_to_see(league_id, viewer)
    league = find_league(league_id)
    if not (league.is_public and constant_time_compare(key, league.public_key)):
        raise NotFound("no_public_sheet", _("This link no longer leads to a league's sheet."))
    return league
