"""Ends the games that are still running though they no longer count."""

from contextlib import suppress

from games.core.errors import Conflict
from games.tables.actions.leaving import give_up
from games.tables.actions.lock import locked_table
from games.tables.actions.moderation import void
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Score


def stray_games(loaded: LoadedTournament) -> list[Score]:
    scores = loaded.in_play.values()
    return [each for each in scores if each.entry_id in loaded.withdrawn or loaded.is_set_aside(each)]


def end_stray_games(loaded: LoadedTournament) -> None:
    """Resign for whoever has withdrawn, and void the rest. This locks tables, so hold no other lock."""
    for score in stray_games(loaded):
        assert score.table_id
        # The game may have just ended by itself.
        with suppress(Conflict), locked_table(score.table_id) as table:
            if table.table.is_over:
                continue
            if loaded.is_set_aside(score):
                void(score.table_id)
            else:
                give_up(table, [table.seats[score.seat_number]])
