"""Opening a table, and sitting down at it."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden
from games.disciplines import DISCIPLINES
from games.players.guests import SignUpRequired
from games.players.marks import marked_refusal
from games.players.models import Player
from games.releases import MAPPING_VERSION
from games.tables import clocks, sources
from games.tables.access import check_invite, holds_invite
from games.tables.actions.limits import check_room_for_another, has_room_for_another
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.turns import close, pass_turn
from games.tables.companions import clean_names
from games.tables.loading import LoadedTable
from games.tables.models import Seat, Source, Status, Table
from games.tables.options import TableOptions
from games.tables.pushes import push_lobbies_listing
from physics import ENGINE_VERSION, Hand


@transaction.atomic
def open_table(
    host: Player, options: TableOptions, hand: Hand = Hand.RIGHT, *, source: Source = Source.CASUAL
) -> Table:
    """Open a table with the host first and any bots last. If no seat is left open, the game starts."""
    options.check()
    companions = clean_names(options.companions, host.username)
    check_room_for_another(host)
    seats = [
        Seat(player=host, hand=hand),
        *(Seat() for _other in range(options.people - 1)),
        *(Seat(companion=name) for name in companions),
        *(Seat(bot=level) for level in options.bots),
    ]
    return create_table(seats, options, source)


@transaction.atomic
def start_table(seats: Sequence[Seat], options: TableOptions, *, asker: Player) -> Table:
    """Start a game that its players have agreed to. The seats are unsaved, and in the order of bowling."""
    players = [seat.player for seat in seats if seat.player]
    # Locked in one order, so that two games between the same players cannot wait for each other.
    for player in sorted(players, key=lambda player: player.pk):
        if player == asker:
            check_room_for_another(player)
        elif not (player.is_active and has_room_for_another(player)):
            raise Conflict("opponent_busy", _("%s cannot start another game now.") % player.username)
    return create_table(seats, options, Source.CASUAL)


def create_table(seats: Sequence[Seat], options: TableOptions, source: Source, source_key: str = "") -> Table:
    now, is_bots_only = timezone.now(), all(seat.bot for seat in seats)
    table = Table.objects.create(
        source=source,
        source_key=source_key,
        ruleset=options.ruleset,
        lane=options.lane,
        engine=ENGINE_VERSION,
        clock_s=options.seconds_a_ball,
        # Companions have no account, and have not agreed to have their names shown to everybody.
        private=options.private or any(seat.companion for seat in seats),
        by_hand=options.by_hand,
        release_mapping=MAPPING_VERSION if options.by_hand else None,
        play_on=options.play_on,
        is_roll_off=options.is_roll_off,
        is_bots_only=is_bots_only,
        is_unlisted=options.is_unlisted or is_bots_only,
        is_solvable=options.lane not in DISCIPLINES[options.ruleset].rated_lanes,
        due_at=now + clocks.time_to_fill(options.seconds_a_ball),
        clock_from=now,
        host_seen_at=now,
    )
    for number, seat in enumerate(seats):
        seat.table, seat.number = table, number
    Seat.objects.bulk_create(seats)
    publish_seats(LoadedTable.of(table))
    return table


def join(table_id: str, player: Player, invite: str = "", hand: Hand = Hand.RIGHT) -> LoadedTable:
    """Take the first open seat. Joining again changes nothing."""
    with locked_table(table_id) as loaded:
        if loaded.seat_of(player):
            return loaded
        check_invite(loaded.table, invite)
        # A guest would make a stranger's game unrated, so one sits only where they were asked.
        if player.is_guest and not holds_invite(loaded.table, invite):
            raise SignUpRequired(
                _("A guest needs the table's invite link. Ask its host for that, or sign up.")
            )
        # So would a marked player.
        if player.is_marked and loaded.table.is_rated and not holds_invite(loaded.table, invite):
            raise marked_refusal()
        unseat_suspended(loaded)
        if loaded.table.is_over:
            raise Conflict("table_closed", _("This table has closed."))
        seat = next((seat for seat in loaded.seats if seat.is_open), None)
        # A player who may not sit is told that the table is full, so that a block stays secret.
        if seat is None or not sources.policy_of(loaded.table).may_sit(loaded, player):
            raise Conflict("table_full", _("This table is full: every seat is taken."))
        check_room_for_another(player)
        seat.player, seat.hand = player, hand
        seat.save(update_fields=["player", "hand"])
        publish_seats(loaded)
        return loaded


def seat_bots(table_id: str, host: Player, level: int) -> LoadedTable:
    """Give the open seats to bots. If people took them first, nothing changes."""
    TableOptions(bots=[level]).check()
    with locked_table(table_id) as loaded:
        if loaded.seats[0].player != host:
            raise Forbidden("not_the_host", _("Only the player who opened the table can call in a bot."))
        unseat_suspended(loaded)
        if loaded.table.status == Status.WAITING:
            for seat in loaded.seats:
                if seat.is_open:
                    seat.bot = level
                    seat.save(update_fields=["bot"])
            publish_seats(loaded)
        return loaded


def leave_seat(loaded: LoadedTable, seat: Seat) -> None:
    """Leave a table that has not started. The host's leaving cancels it."""
    if seat.number == 0:
        close(loaded, Status.CANCELLED)
        publish(loaded)
    else:
        seat.player, seat.hand = None, Hand.RIGHT
        seat.save(update_fields=["player", "hand"])
        publish_seats(loaded)


def unseat_suspended(loaded: LoadedTable) -> None:
    """Free the seats of suspended players at a waiting table, even one taken during the suspension."""
    for seat in loaded.seats:
        if loaded.table.status == Status.WAITING and seat.player and not seat.player.is_active:
            leave_seat(loaded, seat)


def is_rated_between(seats: Sequence[Seat], *, is_solvable: bool) -> bool:
    """Whether a game between these seats is rated. An open seat counts as a player who has signed up."""
    players = sum(seat.bot is None and not seat.companion for seat in seats)
    has_unrated_player = any(seat.player and not seat.player.can_be_rated for seat in seats)
    return players > 1 and not (is_solvable or has_unrated_player)


def publish_seats(loaded: LoadedTable) -> None:
    """Publish a change of seats, and start the game if they are all taken."""
    table = loaded.table
    table.is_rated = table.counts_in_records and is_rated_between(loaded.seats, is_solvable=table.is_solvable)
    if not any(seat.is_open for seat in loaded.seats):
        table.status = Status.PLAYING
        pass_turn(loaded)
    publish(loaded)
    push_lobbies_listing(loaded)
