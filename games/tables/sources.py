"""What a game is part of, as told by an app above this one."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.players.models import Player
from games.tables import signals
from games.tables.loading import LoadedTable
from games.tables.models import Table


@dataclass(frozen=True, slots=True)
class SourceDetails:
    """The result panel leads to `next_game_url`, by a POST, or else to `url`."""

    title: str
    cost_of_resigning: str
    url: str
    link_text: str
    next_game_url: str | None


def occasion_of(loaded: LoadedTable, viewer: Player | None) -> SourceDetails | None:
    if not loaded.seat_of(viewer):
        return None
    answers: Sequence[tuple[object, object]] = signals.occasion_asked.send(Table, loaded=loaded)
    return next((answer for _, answer in answers if isinstance(answer, SourceDetails)), None)
