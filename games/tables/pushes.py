"""Tells sockets of a change once it is committed. If a push is lost, the next heartbeat reveals that."""

from django.db import transaction

from games.core.schemas import ResponseSchema
from games.realtime.pushes import push, send_together
from games.tables.loading import LoadedTable
from games.tables.models import Roll
from games.tables.schemas import TableMessage
from games.tables.shots import roll_state
from games.tables.state import table_state

LOBBY_GROUP = "lobby"
LOBBY_MESSAGE = {"type": "lobby"}


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def table_message(loaded: LoadedTable) -> TableMessage:
    return {"type": "table", "version": loaded.table.version, "table": table_state(loaded)}


def push_table(loaded: LoadedTable, roll: Roll | None = None) -> None:
    """Push the table as it is now, with the roll that changed it, if one did.

    If that roll passed the turn, tell the lobbies of the two players.
    """
    message, lobbies = table_message(loaded), []
    if roll and loaded.up and loaded.up != roll.seat:
        lobbies = own_lobby_groups(loaded.player_id_for(roll.seat), loaded.player_id_for(loaded.up))

    def send_table() -> None:
        if roll:
            # A roll never changes, so the coach's search can wait until the table is unlocked.
            message.update({"type": "roll", "roll": roll_state(loaded, roll)})
        send_together([([table_group(loaded.table.id)], message), (lobbies, LOBBY_MESSAGE)])

    transaction.on_commit(send_table, robust=True)


def push_to_table(loaded: LoadedTable, message: ResponseSchema) -> None:
    """Push something that leaves the table and its version as they are, such as a cheer."""
    push(table_group(loaded.table.id), message)


def push_lobby() -> None:
    push(LOBBY_GROUP, LOBBY_MESSAGE)


def push_lobbies_listing(loaded: LoadedTable) -> None:
    """Tell the lobbies that may list a table that it has opened, filled or closed."""
    if not loaded.table.is_unlisted:
        push_lobby()
    else:
        push_own_lobbies(*(player.pk for player in loaded.players))


def own_lobby_group(player_id: int) -> str:
    return f"lobby.{player_id}"


def own_lobby_groups(*player_ids: int | None) -> list[str]:
    """Name the groups of these players' own lobbies. None, which a bot has for a player, is left out."""
    return [own_lobby_group(player_id) for player_id in set(player_ids) if player_id]


def push_own_lobbies(*player_ids: int | None) -> None:
    """Tell only these players' lobbies of a change. It is one send, since each waits for a frozen Redis."""
    if groups := own_lobby_groups(*player_ids):
        transaction.on_commit(lambda: send_together([(groups, LOBBY_MESSAGE)]), robust=True)
