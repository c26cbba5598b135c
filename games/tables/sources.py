"""What differs between a casual table and one that a league or a tournament opened.

Each `Table.source` has a policy. An app that opens tables of its own subclasses `SourcePolicy`, and
registers it when the app is ready.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from django.db.models import QuerySet

from games.players.blocks import is_blocked_by_any
from games.players.models import Player
from games.tables.loading import LoadedTable
from games.tables.models import Roll, Seat, Source, Table


class Pace(Enum):
    """How soon a table that has only bots should bowl its next frame."""

    HOLD = auto()  # It has kept up with the people whom it bowls beside.
    STEADY = auto()
    HURRY = auto()  # People have nothing to do but wait for it.


@dataclass(frozen=True, slots=True)
class BoardRow:
    """One bowler on the piece of an event's board that a table's page shows."""

    place: int
    name: str
    note: str
    total: int
    is_bot: bool
    is_own: bool
    is_first_below_cut: bool = False


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """What a finished game means to one of its players. It replaces the table's own verdict."""

    verdict: str
    explanation: str = ""
    is_triumph: bool = False


@dataclass(frozen=True, slots=True)
class LiveDetails:
    """How the event stands. The page fetches its details again at each message on `socket`."""

    socket: str
    # One short line, such as "Game 2 of 3 · 4th of 12".
    summary: str
    board: Sequence[BoardRow]
    outcome: PlayerResult | None
    has_handicaps: bool = False


@dataclass(frozen=True, slots=True)
class SourceDetails:
    """What a table's page tells its players about the event that their game is part of."""

    title: str
    cost_of_resigning: str
    url: str
    link_text: str
    # The result panel posts to this, if the player has another game to bowl.
    next_game_url: str | None
    next_game_text: str = ""
    live: LiveDetails | None = None


class SourcePolicy:
    """The policy of a casual table, and the base of the others."""

    def may_sit(self, loaded: LoadedTable, player: Player) -> bool:
        """Whether the player may take an open seat."""
        return not is_blocked_by_any(player, loaded.players)

    def check_rematch(self, loaded: LoadedTable) -> None:
        """Raise `Conflict` if the game may have no rematch."""

    def details(self, loaded: LoadedTable, seat: Seat) -> SourceDetails | None:
        """What the game is called and where this seat goes after it, or None if it stands alone."""
        return None

    def caption(self, table: Table) -> str:
        """Say what a spectator needs to know to read the game's scores. Anybody may see this."""
        return ""

    def follow_ball(self, loaded: LoadedTable, roll: Roll) -> None:
        """Hear of a ball, inside its transaction."""

    def pace_bots(self, tables: QuerySet[Table]) -> dict[str, Pace]:
        """Give the pace of each of these running tables of bots, by its id. Any left out is steady."""
        return {}

    def effects_of_void(self, table: Table) -> list[str]:
        """Say, in a sentence each, what else would change if an admin made this game void."""
        return []


_policies: dict[str, SourcePolicy] = {Source.CASUAL: SourcePolicy()}


def register(source: Source, policy: SourcePolicy) -> None:
    _policies[source] = policy


def policy_of(table: Table) -> SourcePolicy:
    return policy_for(table.source)


def policy_for(source: str) -> SourcePolicy:
    return _policies[source]
