"""Gathers all that changes on a tournament's page."""

from typing import Any

from games.players.models import Player
from leagues.tournaments.display.board import board_of
from leagues.tournaments.display.cells import Cells
from leagues.tournaments.display.draw import draw_of
from leagues.tournaments.display.steps import next_step
from leagues.tournaments.loading import LoadedTournament


def live_context(loaded: LoadedTournament, viewer: Player | None) -> dict[str, Any]:
    """Give the context of `tournaments/live.html`."""
    tournament, entry, cells = loaded.tournament, loaded.entry_of(viewer), Cells(viewer)
    finalists = [(place, pk) for pk, place in loaded.places.items() if pk in loaded.draw.seeds]
    step = next_step(loaded, viewer)
    is_in = entry is not None and not entry.withdrawal and tournament.is_online and not tournament.is_over
    return {
        "tournament": tournament,
        "loaded": loaded,
        "entry": entry,
        "step": step,
        "board": board_of(loaded, viewer),
        "draw": draw_of(loaded, viewer),
        "winner": cells.bowler(loaded.winner) if loaded.winner else None,
        "own_place": loaded.places.get(entry.pk) if entry else None,
        "finishers": [(place, cells.bowler(loaded.entries[pk])) for place, pk in finalists],
        "can_withdraw": is_in
        and entry
        and (tournament.is_qualifying or loaded.draw.match_ahead_of(entry.pk)),
        "corrections": tournament.amendments.count(),
    }
