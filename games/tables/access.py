"""Who may see a table, and who has a seat at it. The page, the API, the socket and the log all ask here."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.core.links import absolute_url
from games.players.models import Player
from games.tables.loading import LoadedTable, find_table
from games.tables.models import Seat, Status, Table

# An admin with this permission sees private tables too.
VIEW_ANY_TABLE = "tables.view_table"


def load_visible_table(table_id: str, viewer: Player | None) -> LoadedTable:
    """Load a table, or raise `Forbidden` if it is private and the viewer may not see it."""
    loaded = LoadedTable.of(find_table(table_id))
    if loaded.table.private and not (loaded.seat_of(viewer) or (viewer and viewer.has_perm(VIEW_ANY_TABLE))):
        raise private_table()
    return loaded


def allowed_viewers(viewers: set[tuple[str, int]]) -> set[tuple[str, int]]:
    """Of these pairs of a private table's id and a player's, keep those that `load_visible_table` allows."""
    seats = Seat.objects.filter(table_id__in={table_id for table_id, _player_id in viewers})
    unseated = viewers.difference(seats.values_list("table_id", "player_id"))
    admins = Player.objects.with_perm(VIEW_ANY_TABLE).filter(pk__in={pk for _table_id, pk in unseated})
    admin_ids = set(admins.values_list("pk", flat=True))
    return {pair for pair in viewers if pair not in unseated or pair[1] in admin_ids}


def holds_invite(table: Table, invite: str) -> bool:
    return constant_time_compare(invite, table.invite)


def check_invite(table: Table, invite: str) -> None:
    if table.private and not holds_invite(table, invite):
        raise private_table()


def private_table() -> Forbidden:
    return Forbidden("private_table", _("This table is private. Ask one of its players for the invite link."))


def token_by_hand() -> Forbidden:
    """A program can post a perfect release."""
    return Forbidden("token_by_hand", _("A token can bowl by hand only where nothing is rated or ranked."))


def game_over() -> Conflict:
    return Conflict("not_playing", _("This game is over."))


def left_game() -> Conflict:
    return Conflict("left_game", _("You have left this game."))


def own_seat(loaded: LoadedTable, player: Player | None) -> Seat:
    if seat := loaded.seat_of(player):
        return seat
    raise Forbidden("not_seated", _("You have no seat at this table."))


def seats_bowled_by(loaded: LoadedTable, player: Player) -> list[Seat]:
    """List the player's own seat, and then any companions'. A table with companions has only one player."""
    return [own_seat(loaded, player), *(seat for seat in loaded.seats if seat.companion)]


def seat_bowled_by(loaded: LoadedTable, player: Player, number: int | None) -> Seat:
    """Find the seat of this number among the player's and their companions'. None means the player's own."""
    seats = seats_bowled_by(loaded, player)
    if seat := next((seat for seat in seats if number in (None, seat.number)), None):
        return seat
    raise Forbidden("not_your_seat", _("That seat is not yours."))


def invite_url(request: HttpRequest, loaded: LoadedTable, viewer: Player | None) -> str | None:
    """Give a seated player the link to hand out, while a seat is open."""
    if loaded.table.status != Status.WAITING or not loaded.seat_of(viewer):
        return None
    return absolute_url(request, reverse("table-invite", args=[loaded.table.id, loaded.table.invite]))


def load_finished_table(table_id: str, viewer: Player | None) -> LoadedTable:
    """Load a game to study. Doing that any sooner would give away a seat's hidden lane."""
    loaded = load_visible_table(table_id, viewer)
    check_finished(loaded.table)
    return loaded


def check_finished(table: Table) -> None:
    if table.status != Status.FINISHED:
        raise Conflict("not_finished", _("Only a finished game can be studied."))
