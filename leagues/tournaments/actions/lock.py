"""How every write to a tournament starts and ends."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from leagues.tournaments.actions.advancing import advance
from leagues.tournaments.actions.results import collect_results
from leagues.tournaments.loading import LoadedTournament, find_tournament
from leagues.tournaments.models import Tournament
from leagues.tournaments.pushes import push_tournament


@contextmanager
def locked_tournament(tournament_id: str) -> Iterator[LoadedTournament]:
    """Lock and load a tournament. After the write, do all that follows from it, and tell its pages.

    A game that ends takes its table's lock and then this one, so never lock a table from inside it.
    """
    with locked_row(tournament_id) as tournament:
        yield LoadedTournament(tournament)


@contextmanager
def locked_row(tournament_id: str) -> Iterator[Tournament]:
    """Do as `locked_tournament` does, but leave it to the caller to load the entries and their scores."""
    with transaction.atomic():
        tournament = find_tournament(tournament_id, lock=True)
        collect_results(tournament)
        yield tournament
        advance(tournament)
        push_tournament(tournament.id)
