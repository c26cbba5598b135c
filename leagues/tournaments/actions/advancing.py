"""Does all that is due in a locked tournament. Doing it twice, or late, changes nothing."""

from datetime import datetime

from django.utils import timezone

from leagues.tournaments import deadlines
from leagues.tournaments.actions.finals import run_matches
from leagues.tournaments.actions.qualifying import run_qualifying
from leagues.tournaments.actions.strays import stray_games
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Stage, Tournament


def advance(tournament: Tournament) -> LoadedTournament:
    """Take steps until there is none to take, and note when the sweep must look again."""
    loaded = LoadedTournament(tournament)
    while _take_step(loaded):
        loaded = LoadedTournament(tournament)
    _store_places(loaded)
    tournament.finished_at = (tournament.finished_at or timezone.now()) if tournament.is_over else None
    tournament.due_at = _next_due(loaded)
    tournament.save(update_fields=["stage", "finished_at", "due_at"])
    return loaded


def _take_step(loaded: LoadedTournament) -> bool:
    """Say whether anything changed, in which case the tournament must be loaded again."""
    tournament = loaded.tournament
    if tournament.stage == Stage.CALLED_OFF:
        return False
    if tournament.is_qualifying:
        return run_qualifying(loaded)
    if run_matches(loaded):
        return True
    # A void or a correction can send a finished tournament back to its finals.
    stage = Stage.FINISHED if loaded.draw.is_over and not loaded.in_play else Stage.FINALS
    if stage == tournament.stage:
        return False
    tournament.stage = stage
    return True


def _store_places(loaded: LoadedTournament) -> None:
    changed = [entry for entry in loaded.entries.values() if entry.place != loaded.places.get(entry.pk)]
    for entry in changed:
        entry.place = loaded.places.get(entry.pk)
    Entry.objects.bulk_update(changed, ["place"])


def _next_due(loaded: LoadedTournament) -> datetime | None:
    """Find the next deadline. A running game needs none, since its end makes the tournament due."""
    tournament = loaded.tournament
    if stray_games(loaded):
        return timezone.now()
    if tournament.stage == Stage.QUALIFYING:
        has_opened = tournament.opens_at <= timezone.now()
        return deadlines.qualifying_ends(tournament) if has_opened else tournament.opens_at
    if tournament.stage != Stage.FINALS:
        return None
    due = (deadlines.match_due(tournament, match) for match in loaded.matches.values())
    return min(filter(None, due), default=None)
