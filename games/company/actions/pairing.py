"""Quick pairing. Whoever waits does so at an ordinary table, where the lobby can find them too."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.company.models import Pool
from games.company.people import kept_from
from games.players.models import Player
from games.tables.actions.lock import locked_table
from games.tables.actions.seating import TableOptions, join, open_table, rated_options
from games.tables.models import Status, Table


@transaction.atomic
def pair(player: Player, ruleset: str) -> Table:
    """Sit down with whoever has waited longest, or else wait. Asking again while waiting changes nothing."""
    options = rated_options(ruleset)
    Pool.objects.select_for_update().get_or_create(ruleset=ruleset)
    waiting = tables_for_two(options)
    if own := waiting.filter(seats__player=player).first():
        return own
    for table_id in waiting.exclude(seats__player__in=kept_from(player)).values_list("id", flat=True):
        with locked_table(table_id) as match:
            # Somebody may have come from the lobby meanwhile, or the host may have left.
            if match.table.status == Status.WAITING:
                return join(table_id, player).table
    return open_table(player, options)


def tables_for_two(options: TableOptions) -> QuerySet[Table]:
    return (
        Table.objects.filter(status=Status.WAITING, private=False, due_at__gt=timezone.now())
        .filter(ruleset=options.ruleset, lane=options.lane, clock_s=options.seconds_a_ball)
        .exclude(seats__number=2)
        .order_by("created_at")
    )
