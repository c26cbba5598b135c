"""Who may see a table. The page, the API, the socket and the log all ask here."""

from django.contrib.auth.models import AnonymousUser
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.core.errors import Forbidden
from games.players.models import Player
from games.tables.match import Match, find_table
from games.tables.models import Seat, Table

# Lets an admin see any table.
OVERSIGHT = "tables.view_table"


def player_of(user: Player | AnonymousUser) -> Player | None:
    return user if isinstance(user, Player) else None


def watch(table_id: str, viewer: Player | None) -> Match:
    match = Match.at(find_table(table_id))
    if match.table.private and not (match.seat_of(viewer) or (viewer and viewer.has_perm(OVERSIGHT))):
        raise private_table()
    return match


def still_admitted(visits: set[tuple[str, int]]) -> set[tuple[str, int]]:
    """Those pairs of a private table and a player that `watch` would allow, in two queries at most."""
    seats = Seat.objects.filter(table_id__in={table_id for table_id, _player_id in visits})
    unseated = visits.difference(seats.values_list("table_id", "player_id"))
    admins = Player.objects.with_perm(OVERSIGHT).filter(
        pk__in={player_id for _table_id, player_id in unseated}
    )
    admin_ids = set(admins.values_list("pk", flat=True))
    return {visit for visit in visits if visit not in unseated or visit[1] in admin_ids}


def check_invite(table: Table, invite: str) -> None:
    if table.private and not constant_time_compare(invite, table.invite):
        raise private_table()


def private_table() -> Forbidden:
    return Forbidden("private_table", _("This table is private. Ask one of its players for the invite link."))
