"""The pairing queue. A player waits at an ordinary table, where people in the lobby can join them too.

Each ruleset has two queues, one by hand and one by sliders, and a player waits in only one of them.
"""

from datetime import timedelta
from math import inf

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Forbidden
from games.matchmaking.closeness import Seeker, nearest_first
from games.matchmaking.models import Pool, Search
from games.players.blocks import blocked_either_way
from games.players.guests import check_signed_up
from games.players.marks import marked_refusal
from games.players.models import Player
from games.ratings.current import current_ratings
from games.tables import clocks
from games.tables.access import token_by_hand
from games.tables.actions.deadlines import keep_waiting_until
from games.tables.actions.hands import choose_hand
from games.tables.actions.lock import locked_table
from games.tables.actions.seating import join, leave_seat, open_table
from games.tables.loading import LoadedTable
from games.tables.models import Seat, Status, Table, TableQuerySet
from games.tables.options import TableOptions, rated_options
from physics import Hand

# A browser may wake a tab in the background only once a minute.
HOST_TIMEOUT = timedelta(seconds=90)


@transaction.atomic
def pair(
    player: Player,
    ruleset: str,
    hand: Hand = Hand.RIGHT,
    *,
    by_hand: bool = False,
    by_token: bool = False,
    can_move: bool = False,
) -> Table:
    """Seat the player with the nearest rating that waits, or open a table. Asking again keeps that table.

    Only a caller who can move to another table later holds out for a near rating. Two who cannot would
    otherwise wait side by side for good.
    """
    check_signed_up(player)
    if player.is_marked:
        raise marked_refusal()
    options = rated_options(ruleset, by_hand=by_hand)
    if by_hand and by_token:
        raise token_by_hand()
    lock_pool(ruleset)
    end_searches(player, rated_options(ruleset, by_hand=not by_hand))
    # An opponent sat down while its host was on another page, and the host's clock is running.
    unbowled = tables_for_pairing(options).filter(status=Status.PLAYING, next_roll=1)
    if found := unbowled.filter(seats__number=0, seats__player=player).first():
        return choose_hand(found.id, player, hand).table
    if own := attended_tables(options).filter(seats__player=player).first():
        loaded = wait_or_move(own.id, player, is_choosy=can_move)
        # If it has only just closed, the player needs another.
        if not loaded.table.is_over:
            return choose_hand(loaded.table.id, player, hand).table
    if other := lock_other_table(player, options, waited_s=0 if can_move else inf):
        return join(other, player, hand=hand).table
    with locked_table(open_table(player, options, hand).id) as loaded:
        Search.objects.create(table=loaded.table)
        keep_waiting_until(loaded, timezone.now() + HOST_TIMEOUT)
        return loaded.table


def end_searches(player: Player, options: TableOptions) -> None:
    """Close the player's search for such a game, so that nobody is paired with them there."""
    searches = tables_for_pairing(options).filter(Exists(Search.objects.filter(table=OuterRef("pk"))))
    for table_id in searches.filter(status=Status.WAITING, seats__player=player).values_list("id", flat=True):
        with locked_table(table_id) as loaded:
            if loaded.table.status == Status.WAITING:
                leave_seat(loaded, loaded.seats[0])


@transaction.atomic
def keep_searching(table_id: str, host: Player) -> LoadedTable:
    """Keep waiting, but move a searching host to any opponent who has come since. Return the host's table."""
    searches = Search.objects.filter(table=table_id, table__status=Status.WAITING)
    if ruleset := searches.values_list("table__ruleset", flat=True).first():
        lock_pool(ruleset)
        return wait_or_move(table_id, host)
    return keep_waiting(table_id, host)


def keep_waiting(table_id: str, host: Player) -> LoadedTable:
    """Keep a table open while its host is there, up to the usual time that a table has to fill."""
    with locked_table(table_id) as loaded:
        table, now = loaded.table, timezone.now()
        if loaded.seats[0].player != host:
            raise Forbidden("not_the_host", _("Only the player who opened the table can keep it open."))
        if table.status == Status.WAITING and table.due_at:
            search = Search.objects.filter(table=table).first()
            latest = (search.started_at if search else table.created_at) + clocks.time_to_fill(table.clock_s)
            keep_waiting_until(loaded, max(table.due_at, min(now + HOST_TIMEOUT, latest)))
        return loaded


def wait_or_move(table_id: str, host: Player, *, is_choosy: bool = True) -> LoadedTable:
    """Search from this table. If somebody near enough waits at another, close it and sit down with them."""
    loaded = keep_waiting(table_id, host)
    if loaded.table.status != Status.WAITING:
        return loaded
    # The mark may have come just as the search began, and missed it.
    if (player := loaded.seats[0].player) and player.is_marked:
        leave_seat(loaded, loaded.seats[0])
        return loaded
    options = rated_options(loaded.table.ruleset, by_hand=loaded.table.by_hand)
    waited_s = (timezone.now() - loaded.table.created_at).total_seconds() if is_choosy else inf
    if other := lock_other_table(host, options, waited_s):
        hand = Hand(loaded.seats[0].hand)
        leave_seat(loaded, loaded.seats[0])
        return join(other, host, hand=hand)
    Search.objects.get_or_create(table=loaded.table)
    return loaded


def lock_pool(ruleset: str) -> None:
    Pool.objects.select_for_update().get_or_create(ruleset=ruleset)


def lock_other_table(player: Player, options: TableOptions, waited_s: float) -> str | None:
    """Lock the best table that this player may join, until the commit, and return its id."""
    for table_id in tables_near(player, options, waited_s):
        with locked_table(table_id) as loaded:
            # Somebody may have come from the lobby meanwhile, or the host may have left or been marked.
            if loaded.table.status == Status.WAITING and all(each.can_be_rated for each in loaded.players):
                return table_id
    return None


def tables_near(player: Player, options: TableOptions, waited_s: float) -> list[str]:
    """List the waiting tables whose hosts' ratings are near enough to the player's, the nearest first."""
    others = attended_tables(options).exclude(seats__player=player)
    others = others.exclude(seats__player__in=blocked_either_way(player))
    seats = Seat.objects.filter(table__in=others, number=0).order_by("table__created_at", "pk")
    hosts = list(seats.values_list("table", "player", "table__created_at"))
    if not hosts:
        return []
    ratings = current_ratings([player.pk, *(host for _table, host, _since in hosts)], options)
    now = timezone.now()
    seekers = [(table, Seeker(ratings[host], (now - since).total_seconds())) for table, host, since in hosts]
    return nearest_first(Seeker(ratings[player.pk], waited_s), seekers)


def attended_tables(options: TableOptions) -> TableQuerySet:
    """The waiting tables whose hosts are still at them."""
    now = timezone.now()
    return tables_for_pairing(options).joinable().filter(due_at__gt=now, host_seen_at__gt=now - HOST_TIMEOUT)


def tables_for_pairing(options: TableOptions) -> TableQuerySet:
    """The public, rated tables for two that have these terms, oldest first. A guest's table is not rated."""
    tables = Table.objects.filter(
        ruleset=options.ruleset, lane=options.lane, clock_s=options.seconds_a_ball, by_hand=options.by_hand
    )
    return tables.filter(private=False, is_rated=True).exclude(seats__number=2).order_by("created_at")
