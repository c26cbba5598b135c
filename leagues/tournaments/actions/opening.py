"""Opens a tournament. The daily open, the tour, a league and a player all do it here."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from leagues.tournaments.actions.advancing import advance
from leagues.tournaments.models import Entry, Tournament


@transaction.atomic
def open_tournament(tournament: Tournament, entries: Iterable[Entry] = ()) -> Tournament:
    """Save a new tournament with its first entries, and start it."""
    tournament.save(force_insert=True)
    for entry in entries:
        entry.tournament, entry.entered_at = tournament, timezone.now()
        entry.save()
    advance(tournament)
    return tournament
