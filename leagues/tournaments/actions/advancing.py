"""Does all that is due in a locked tournament. Doing it twice, or late, changes nothing."""

from datetime import datetime

from django.utils import timezone

from leagues.tournaments import deadlines
from leagues.tournaments.actions.field import review_field
from leagues.tournaments.actions.finals import run_matches, stop_calling
from leagues.tournaments.actions.qualifying import run_qualifying
from leagues.tournaments.actions.strays import stray_games
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Kind, Stage, Tournament
from leagues.tournaments.notices.sending import update_notices

# One step moves every match or bot that can move, so even the largest field needs under a dozen.
MAX_STEPS = 50


def advance(tournament: Tournament) -> None:
    """Take every step that is due, store what follows from them, and note when the sweep must look again."""
    loaded = take_steps(tournament)
    _store_places(loaded)
    tournament.finished_at = (tournament.finished_at or timezone.now()) if tournament.is_over else None
    tournament.due_at = _next_due(loaded)
    tournament.save(update_fields=["stage", "finished_at", "due_at"])
    update_notices(loaded)


def take_steps(tournament: Tournament) -> LoadedTournament:
    """Take every step that is due, and load the result. `advance` must follow before the lock is let go."""
    for _step in range(MAX_STEPS):
        loaded = LoadedTournament(tournament)
        if not _take_step(loaded):
            return loaded
    # Only a bug leads here. Going on would hold the lock for ever, and on SQLite that stops the site.
    raise RuntimeError(f"Tournament {tournament.id} had not settled after {MAX_STEPS} steps.")


def _take_step(loaded: LoadedTournament) -> bool:
    """Say whether anything changed, in which case the tournament must be loaded again."""
    tournament = loaded.tournament
    if tournament.stage == Stage.CALLED_OFF:
        return stop_calling(loaded)
    if review_field(loaded):
        return True
    if tournament.is_qualifying:
        return run_qualifying(loaded)
    if (stage := _stage_after_qualifying(loaded)) != tournament.stage:
        tournament.stage = stage
        return True
    return run_matches(loaded)


def _stage_after_qualifying(loaded: LoadedTournament) -> Stage:
    """A void or a correction can send a finished tournament back to its finals."""
    ranked = [loaded.entries[pk] for pk in loaded.qualifying_places]
    people = [entry for entry in ranked if not entry.bot]
    # Nobody else sees a stop on the tour, so its bots do not bowl on once its player has left.
    needed = people if loaded.tournament.kind == Kind.TOUR else ranked
    if not people or all(entry.withdrawal for entry in needed):
        return Stage.CALLED_OFF
    return Stage.FINISHED if loaded.draw.is_over and not loaded.in_play else Stage.FINALS


def _store_places(loaded: LoadedTournament) -> None:
    changed = [entry for entry in loaded.entries.values() if entry.place != loaded.places.get(entry.pk)]
    for entry in changed:
        entry.place = loaded.places.get(entry.pk)
    Entry.objects.bulk_update(changed, ["place"])


def _next_due(loaded: LoadedTournament) -> datetime | None:
    """Find the next deadline. A running game needs none, since its end makes the tournament due."""
    tournament, now = loaded.tournament, timezone.now()
    if stray_games(loaded):
        return now
    if tournament.stage == Stage.QUALIFYING:
        ahead = [at for at in (tournament.opens_at, deadlines.last_call(tournament)) if at and at > now]
        return min(filter(None, (*ahead, deadlines.qualifying_ends(tournament))), default=None)
    if tournament.stage != Stage.FINALS:
        return None
    return min(filter(None, map(loaded.due_by, loaded.draw.matches)), default=None)
