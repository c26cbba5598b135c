"""Reading a table from the database, and rebuilding its game from its rolls."""

from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple, Self

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from games.core.compiled_queries import CompiledQuery
from games.core.errors import NotFound
from games.notifications.models import Device
from games.players.models import Player
from games.releases import Throw
from games.tables.game_state import GameState
from games.tables.models import Roll, Seat, Table, read_throw
from games.tables.schemas import RollState
from physics import Delivery, Hand, Rack


class RollSummary(NamedTuple):
    """The columns of a Roll that rebuilding needs. Every request reads them all, and models are slower."""

    number: int
    seat_id: int
    request_id: str
    bowled_at: datetime
    duration_ms: int
    rack_after: list[list[int]]
    throw_json: list[float] | None
    stance_notch: int
    target_notch: int
    speed_notch: int
    hook_notch: int

    @classmethod
    def of(cls, roll: Roll) -> Self:
        return cls._make(getattr(roll, field) for field in cls._fields)

    @property
    def delivery(self) -> Delivery:
        return Delivery.from_notches(self.stance_notch, self.target_notch, self.speed_notch, self.hook_notch)

    @property
    def throw(self) -> Throw | None:
        return read_throw(self.throw_json)


@dataclass(slots=True)
class LoadedTable:
    """A table with its seats, its rolls and the state of its game. `up` is the seat whose turn it is."""

    table: Table
    seats: list[Seat]
    rolls: list[RollSummary]
    # The state before the first ball, and then after each, without any seats that had left by then.
    states: list[GameState]
    # The numbers of the seats whose players had a push device when the table was read.
    seats_with_push: frozenset[int] = frozenset()
    # A cache of each roll's description, by number, which a new ball's push and its response share.
    roll_states: dict[int, RollState] = field(default_factory=dict)

    @classmethod
    def of(cls, table: Table) -> Self:
        """Load the rest of a table. This needs no lock: what happened since `table` was read is left out."""
        seats = _seats_at(table.id)
        for seat in seats:
            seat.table = table
            if not _had_left(seat, table):
                seat.departure, seat.left_at_version, seat.left_after_roll = "", None, None
        with_push = frozenset(seat.number for seat in seats if seat.has_push)
        start = GameState.start(table.discipline, table.lane, table.key, [Hand(seat.hand) for seat in seats])
        loaded = cls(table, seats, [], [start], with_push)
        loaded.apply_departures()
        for row in _rolls_at(table.id)[: table.next_roll - 1]:
            loaded.add(RollSummary._make(row))
        return loaded

    def with_row(self, table: Table) -> Self:
        """Take a newer read of the same version's row, since a few columns change without the version."""
        self.table = table
        for seat in self.seats:
            seat.table = table
        return self

    def add(self, roll: RollSummary) -> None:
        self.rolls.append(roll)
        self.states.append(self.state.after(roll.delivery, Rack.from_json(roll.rack_after), roll.throw))
        self.apply_departures()

    def apply_departures(self) -> None:
        """Take out of the latest state the seats that have left since its roll."""
        if self.table.play_on:
            for seat in self.departures[len(self.state.game.departed) :]:
                if seat.left_after_roll == len(self.rolls):
                    self.states[-1] = self.state.without(seat.number)

    @property
    def state(self) -> GameState:
        return self.states[-1]

    @property
    def up(self) -> Seat | None:
        return None if self.table.turn is None else self.seats[self.table.turn]

    @property
    def is_between_frames(self) -> bool:
        """Whether nobody is partway through a frame."""
        return self.up is None or self.state.in_play.turn.ball == 1

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def leaver(self) -> int | None:
        """The number of the seat whose leaving ended the game."""
        return next((seat.number for seat in self.seats if seat.departure and not seat.left_at_version), None)

    @property
    def departures(self) -> list[Seat]:
        """The seats that left while the others played on, in the order that they left."""
        return sorted(
            (seat for seat in self.seats if seat.left_at_version), key=attrgetter("left_at_version")
        )

    @property
    def survives_leaving(self) -> bool:
        """Whether a running game would go on if one of its people left now."""
        return self.table.play_on and self.state.has_people_to_play_on([seat.bot for seat in self.seats])

    @property
    def has_everybody_bowled(self) -> bool:
        return all(self.state.deliveries)

    def seat_of(self, player: Player | None) -> Seat | None:
        return next((seat for seat in self.seats if player and seat.player_id == player.pk), None)

    def player_id_for(self, seat: Seat) -> int | None:
        """The id of the player whose device bowls for a seat. For a companion, that is the host."""
        return self.players[0].pk if seat.companion else seat.player_id

    def recorded_rolls(self, after: int = 0) -> QuerySet[Roll]:
        """Query the whole rolls, with their recordings, that come after the roll of this number."""
        return self.table.rolls.filter(number__gt=after, number__lt=self.table.next_roll).order_by("number")


def _had_left(seat: Seat, table: Table) -> bool:
    """Whether any departure that a seat shows came before `table` was read."""
    if seat.left_at_version:
        return seat.left_at_version <= table.version
    return bool(table.ending)


@CompiledQuery
def _seats_at(table_id: str) -> QuerySet[Any]:
    # Read with the seats, so that a ball spends no query on a notice that could reach nobody.
    has_push = Exists(Device.objects.filter(player=OuterRef("player")))
    return Seat.objects.filter(table=table_id).select_related("player").annotate(has_push=has_push)


@CompiledQuery
def _rolls_at(table_id: str) -> QuerySet[Roll, tuple[Any, ...]]:
    return Roll.objects.filter(table=table_id).order_by("number").values_list(*RollSummary._fields)


@CompiledQuery
def _table(table_id: str) -> QuerySet[Table]:
    return Table.objects.filter(id=table_id)


@CompiledQuery
def _table_for_update(table_id: str) -> QuerySet[Table]:
    # With `no_key`, other transactions can still store rows that refer to the table, such as its results.
    return Table.objects.filter(id=table_id).select_for_update(no_key=True)


def find_table(table_id: str, *, lock: bool = False) -> Table:
    """Read a table's row. To lock it, call this inside a transaction."""
    query = _table_for_update if lock else _table
    if found := query(table_id):
        return found[0]
    raise NotFound("no_such_table", _("There is no such table."))
