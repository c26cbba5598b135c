"""Quick pairing. Whoever waits does so at an ordinary table, where the lobby can find them too."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.company.models import Pool
from games.company.people import kept_from
from games.players.models import Player
from games.refusals import NotYou
from games.tables import clocks
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.seating import TableOptions, join, open_table, rated_options
from games.tables.match import Match
from games.tables.models import Status, Table

# A browser may wake a tab in the background only once a minute.
GONE_AFTER = timedelta(seconds=90)


@transaction.atomic
def pair(player: Player, ruleset: str) -> Table:
    """Sit down with whoever has waited longest, or else wait. Asking again keeps the same table."""
    options = rated_options(ruleset)
    Pool.objects.select_for_update().get_or_create(ruleset=ruleset)
    waiting = tables_for_two(options)
    if own := waiting.filter(seats__player=player).first():
        return keep_waiting(own.id, player).table
    attended = waiting.filter(host_seen_at__gt=timezone.now() - GONE_AFTER)
    for table_id in attended.exclude(seats__player__in=kept_from(player)).values_list("id", flat=True):
        with locked_table(table_id) as match:
            # Somebody may have come from the lobby meanwhile, or the host may have left.
            if match.table.status == Status.WAITING:
                return join(table_id, player).table
    with locked_table(open_table(player, options).id) as match:
        match.table.due_at = timezone.now() + GONE_AFTER
        publish(match)
        return match.table


def keep_waiting(table_id: str, host: Player) -> Match:
    """The host is still there, so the wait counts from now. It never outlasts that of any other table."""
    with locked_table(table_id) as match:
        table, now = match.table, timezone.now()
        if match.seats[0].player != host:
            raise NotYou("not_the_host", _("Only the player who opened the table can keep it open."))
        if table.status == Status.WAITING and table.due_at:
            latest = table.created_at + clocks.time_to_fill(table.clock_s)
            table.host_seen_at, table.due_at = now, max(table.due_at, min(now + GONE_AFTER, latest))
            publish(match)
        return match


def tables_for_two(options: TableOptions) -> QuerySet[Table]:
    return (
        Table.objects.filter(status=Status.WAITING, private=False, due_at__gt=timezone.now())
        .filter(ruleset=options.ruleset, lane=options.lane, clock_s=options.seconds_a_ball)
        .exclude(seats__number=2)
        .order_by("created_at")
    )
