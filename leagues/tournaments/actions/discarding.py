"""Deletes a tournament that nobody wants any more. Call this with no lock held, since it locks tables."""

from contextlib import suppress

from django.db import transaction

from games.core.errors import NotFound
from games.tables.loading import find_table
from games.tables.models import Source, Table
from leagues.tournaments.actions.calling_off import call_off
from leagues.tournaments.actions.lock import locked_tournament
from leagues.tournaments.actions.sweeping import bring_up_to_date
from leagues.tournaments.loading import find_tournament


def discard_tournament(tournament_id: str) -> None:
    """Delete a tournament and its bots' tables, in steps that can be repeated. People keep their tables."""
    with suppress(NotFound):
        with locked_tournament(tournament_id) as loaded:
            if not loaded.tournament.is_over:
                call_off(loaded)
        bring_up_to_date(tournament_id)
        _delete_bots_tables(tournament_id)
        with transaction.atomic():
            find_tournament(tournament_id, lock=True).delete()


def _delete_bots_tables(tournament_id: str) -> None:
    tables = Table.objects.filter(source=Source.TOURNAMENT, source_key=tournament_id, is_bots_only=True)
    for table_id in list(tables.values_list("id", flat=True)):
        with suppress(NotFound), transaction.atomic():
            find_table(table_id, lock=True).delete()
