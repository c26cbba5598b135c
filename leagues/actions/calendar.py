from django.utils.translation import gettext as _

from games.core.errors import NotFound
from games.keys import new_secret
from games.players.models import Player
from leagues.access import check_organizer
from leagues.actions.lock import locked_league


def replace_calendar_link(player: Player, league_id: str, bowler_id: int) -> None:
    """For the bowler themselves, or an organizer. The old link stops working."""
    with locked_league(league_id) as league:
        bowler = league.bowlers.filter(id=bowler_id).first()
        if bowler is None:
            raise NotFound("no_such_bowler", _("This league has no such bowler."))
        if bowler.player_id != player.pk:
            check_organizer(player, league)
        bowler.calendar_key = new_secret()
        bowler.save(update_fields=["calendar_key"])
