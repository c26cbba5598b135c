"""The ways in which somebody stops being a guest: by signing up, by signing out, and by expiring.

A guest is removed with every game that nobody else can want. One who bowled somebody who is still here
leaves an inactive row behind, for that game's seat. A tournament that others were in keeps the guest's
scores, under their name.
"""

import logging

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from bowling_site.account.deletion import delete_dependants
from games.core.pruning import delete_in_batches
from games.players.guests import current_guests
from games.players.models import Player
from games.ratings.actions import remove_void_game
from games.tables.actions.leaving import leave_every_table
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.seating import publish_seats
from games.tables.models import Seat, Status, Table
from leagues.tournaments.actions.discarding import discard_tournament
from leagues.tournaments.actions.leaving import deserted_tournaments, detach_entries, leave_every_tournament

logger = logging.getLogger(__name__)

OPEN = (Status.WAITING, Status.PLAYING)


def announce_sign_up(player: Player) -> None:
    """Show the new name at the player's open tables. One that has not started may now be rated."""
    for table_id in list(player.seats.filter(table__status__in=OPEN).values_list("table", flat=True)):
        with locked_table(table_id) as loaded:
            if loaded.table.status == Status.WAITING:
                publish_seats(loaded)
            elif loaded.table.status == Status.PLAYING:
                publish(loaded)


def abandon_guest(guest: Player) -> None:
    """End a guest's time now, and their games too, so that no opponent waits for them."""
    if current_guests().filter(pk=guest.pk).update(is_active=False, guest_until=timezone.now()):
        leave_every_tournament(guest)
        leave_every_table(guest)


def remove_expired_guests() -> None:
    """Remove the guests whose time is up, or all of them if the site has become members only."""
    for guest in current_guests() if settings.INVITE_ONLY else expired_guests():
        try:
            if settings.INVITE_ONLY:
                abandon_guest(guest)
            # Asked again, since they may have come back or signed up. Once inactive, they can do neither.
            if expired_guests().filter(pk=guest.pk).update(is_active=False):
                remove_guest(guest)
        except Exception:
            logger.exception("Guest %d could not be removed. It will be retried.", guest.pk)
    delete_in_batches(removed_guests().filter(seats=None, tournament_entries=None))
    for tournament_id in list(deserted_tournaments().values_list("id", flat=True)):
        try:
            discard_tournament(tournament_id)
        except Exception:
            logger.exception("Tournament %s could not be removed. It will be retried.", tournament_id)


def expired_guests() -> QuerySet[Player]:
    """List the guests whose time is up, and whose tables have all ended."""
    open_seats = Seat.objects.filter(player=OuterRef("pk"), table__status__in=OPEN)
    return current_guests().filter(~Exists(open_seats), guest_until__lte=timezone.now())


def removed_guests() -> QuerySet[Player]:
    return Player.objects.filter(guest_until__isnull=False, deleted_at__isnull=False)


def remove_guest(guest: Player) -> None:
    """Delete in repeatable steps that each commit, so that only one table is locked at a time."""
    leave_every_tournament(guest)
    detach_entries(guest)
    for table_id in list(unwanted_tables(guest).values_list("pk", flat=True)):
        with locked_table(table_id) as loaded:
            # It leaves the records as a void game does, under the ratings' lock.
            remove_void_game(loaded)
            loaded.table.delete()
    delete_dependants(guest)
    Player.objects.filter(pk=guest.pk).update(deleted_at=timezone.now(), time_zone="")


def unwanted_tables(guest: Player) -> QuerySet[Table]:
    """List the guest's tables that have ended, and at which any other player is a removed guest."""
    others = Seat.objects.filter(table=OuterRef("pk"), player__isnull=False).exclude(player=guest)
    still_here = others.exclude(Exists(removed_guests().filter(pk=OuterRef("player"))))
    return Table.objects.filter(~Exists(still_here), seats__player=guest).exclude(status__in=OPEN)
