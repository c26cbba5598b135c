"""Quick pairing. Whoever waits does so at an ordinary table, where the lobby can find them too.

Locks are taken in this order: the pool, the player's own table, the other table, the player.
"""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Forbidden
from games.matchmaking.models import Pool, Search
from games.players.blocks import blocked_either_way
from games.players.models import Player
from games.tables import clocks
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.seating import join, leave_seat, open_table, rated_options
from games.tables.loading import LoadedTable
from games.tables.models import Status, Table
from games.tables.models.tables import TableQuerySet

# A browser may wake a tab in the background only once a minute.
GONE_AFTER = timedelta(seconds=90)


@transaction.atomic
def pair(player: Player, ruleset: str) -> Table:
    """Sit down with whoever has waited longest, or else wait. Asking again keeps the same table."""
    options = rated_options(ruleset)
    lock_pool(ruleset)
    # An opponent sat down while its host was on another page, and the host's clock is running.
    unbowled = tables_for_pairing(ruleset).filter(status=Status.PLAYING, is_rated=True, next_roll=1)
    if found := unbowled.filter(seats__number=0, seats__player=player).first():
        return found
    if own := attended_tables(ruleset).filter(seats__player=player).first():
        loaded = wait_or_move(own.id, player)
        # A table that closed just now is no answer to this request.
        if not loaded.table.is_over:
            return loaded.table
    if other := lock_other_table(player, ruleset):
        return join(other, player).table
    with locked_table(open_table(player, options).id) as loaded:
        Search.objects.create(table=loaded.table)
        loaded.table.due_at = timezone.now() + GONE_AFTER
        publish(loaded)
        return loaded.table


@transaction.atomic
def keep_searching(table_id: str, host: Player) -> LoadedTable:
    """Keep waiting, but move a search to a table that has been opened since. Returns the host's table now."""
    searches = Search.objects.filter(table=table_id, table__status=Status.WAITING)
    if ruleset := searches.values_list("table__ruleset", flat=True).first():
        lock_pool(ruleset)
        return wait_or_move(table_id, host)
    return keep_waiting(table_id, host)


def keep_waiting(table_id: str, host: Player) -> LoadedTable:
    """The host is still there, so the wait goes on, though no longer in all than any table waits."""
    with locked_table(table_id) as loaded:
        table, now = loaded.table, timezone.now()
        if loaded.seats[0].player != host:
            raise Forbidden("not_the_host", _("Only the player who opened the table can keep it open."))
        if table.status == Status.WAITING and table.due_at:
            search = Search.objects.filter(table=table).first()
            latest = (search.started_at if search else table.created_at) + clocks.time_to_fill(table.clock_s)
            table.host_seen_at, table.due_at = now, max(table.due_at, min(now + GONE_AFTER, latest))
            publish(loaded)
        return loaded


def wait_or_move(table_id: str, host: Player) -> LoadedTable:
    """Search from this table. If somebody waits at another, close it and sit down with them."""
    loaded = keep_waiting(table_id, host)
    if loaded.table.status != Status.WAITING:
        return loaded
    if other := lock_other_table(host, loaded.table.ruleset):
        leave_seat(loaded, loaded.seats[0])
        return join(other, host)
    Search.objects.get_or_create(table=loaded.table)
    return loaded


def lock_pool(ruleset: str) -> None:
    Pool.objects.select_for_update().get_or_create(ruleset=ruleset)


def lock_other_table(player: Player, ruleset: str) -> str | None:
    """The id of the table that has waited longest for this player. It stays locked until the commit."""
    others = (
        attended_tables(ruleset)
        .exclude(seats__player=player)
        .exclude(seats__player__in=blocked_either_way(player))
    )
    for table_id in others.values_list("id", flat=True):
        with locked_table(table_id) as loaded:
            # Somebody may have come from the lobby meanwhile, or the host may have left.
            if loaded.table.status == Status.WAITING:
                return table_id
    return None


def attended_tables(ruleset: str) -> TableQuerySet:
    """The waiting tables whose hosts are still at them."""
    now = timezone.now()
    return tables_for_pairing(ruleset).joinable().filter(due_at__gt=now, host_seen_at__gt=now - GONE_AFTER)


def tables_for_pairing(ruleset: str) -> TableQuerySet:
    """The public tables for two on pairing's terms, oldest first."""
    options = rated_options(ruleset)
    return (
        Table.objects.filter(ruleset=options.ruleset, lane=options.lane, clock_s=options.seconds_a_ball)
        .filter(private=False)
        .exclude(seats__number=2)
        .order_by("created_at")
    )
