"""What differs between a casual table and one that a league or a tournament opened.

Each `Table.source` has a policy. An app that opens tables of its own subclasses `SourcePolicy`, and
registers it when the app is ready.
"""

from dataclasses import dataclass
from enum import Enum, auto

from django.db.models import QuerySet

from games.players.blocks import is_blocked_by_any
from games.players.models import Player
from games.tables.loading import LoadedTable
from games.tables.models import Roll, Source, Table


class Pace(Enum):
    """How soon a table that has only bots should bowl its next frame."""

    HOLD = auto()  # It has kept up with the people whom it bowls beside.
    STEADY = auto()
    HURRY = auto()  # People have nothing to do but wait for it.


@dataclass(frozen=True, slots=True)
class SourceDetails:
    """What a table's page tells its players about the event that their game is part of."""

    title: str
    cost_of_resigning: str
    url: str
    link_text: str
    # The result panel posts to this, if the player has another game to bowl.
    next_game_url: str | None


class SourcePolicy:
    """The policy of a casual table, and the base of the others."""

    def may_sit(self, loaded: LoadedTable, player: Player) -> bool:
        """Whether the player may take an open seat."""
        return not is_blocked_by_any(player, loaded.players)

    def check_rematch(self, loaded: LoadedTable) -> None:
        """Raise `Conflict` if the game may have no rematch."""

    def details(self, loaded: LoadedTable) -> SourceDetails | None:
        """What the game is called and where to go after it, or None if it stands alone."""
        return None

    def follow_ball(self, loaded: LoadedTable, roll: Roll) -> None:
        """Hear of a ball that did not end the game, inside its transaction."""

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
