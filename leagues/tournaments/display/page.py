"""Gathers all that changes on a tournament's page."""

from typing import Any

from games.players.models import Player
from leagues.tournaments.display.board import board_of
from leagues.tournaments.display.cells import Cells
from leagues.tournaments.display.draw import draw_of
from leagues.tournaments.display.steps import next_step
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry


def live_context(loaded: LoadedTournament, viewer: Player | None) -> dict[str, Any]:
    """Give the context of `tournaments/live.html`."""
    tournament, entry, cells = loaded.tournament, loaded.entry_of(viewer), Cells(viewer)
    finalists = [(place, pk) for pk, place in loaded.places.items() if pk in loaded.draw.seeds]
    return {
        "tournament": tournament,
        "loaded": loaded,
        "entry": entry,
        "step": next_step(loaded, viewer),
        "board": board_of(loaded, viewer),
        "draw": draw_of(loaded, viewer),
        "winner": cells.bowler(loaded.winner) if loaded.winner else None,
        "own_place": loaded.places.get(entry.pk) if entry else None,
        "finishers": [(place, cells.bowler(loaded.entries[pk])) for place, pk in finalists],
        "can_withdraw": entry is not None and _can_withdraw(loaded, entry),
        "corrections": tournament.amendments.count(),
    }


def _can_withdraw(loaded: LoadedTournament, entry: Entry) -> bool:
    tournament = loaded.tournament
    if entry.withdrawal or tournament.is_over or not tournament.is_online:
        return False
    return tournament.is_qualifying or loaded.draw.match_ahead_of(entry.pk) is not None
