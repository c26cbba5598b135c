"""A table as it stands: its row, its seats, and the play rebuilt from its rolls."""

from dataclasses import dataclass
from typing import Self

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotFound
from games.rules import RULESETS
from games.tables.models import Roll, Seat, Table
from games.tables.play import Play
from physics import PATTERNS, Rack


@dataclass(slots=True)
class Match:
    table: Table
    seats: list[Seat]
    rolls: list[Roll]
    # The play before the first ball, and then after each.
    plays: list[Play]

    @classmethod
    def at(cls, table: Table) -> Self:
        """Needs no lock: rolls bowled since `table` was read are left out."""
        seats = list(table.seats.select_related("player"))
        start = Play.start(RULESETS[table.ruleset], PATTERNS[table.lane], table.key, len(seats))
        match = cls(table, seats, [], [start])
        rolls = table.rolls.filter(number__lt=table.next_roll).order_by("number")
        for roll in rolls.defer("recording", "rack_before"):
            match.add(roll)
        return match

    def add(self, roll: Roll) -> None:
        self.rolls.append(roll)
        self.plays.append(self.play.after(roll.delivery, Rack.from_json(roll.rack_after)))

    @property
    def play(self) -> Play:
        return self.plays[-1]

    @property
    def up(self) -> Seat | None:
        return None if self.table.turn is None else self.seats[self.table.turn]

    def seat_of(self, player: Player | None) -> Seat | None:
        return next((seat for seat in self.seats if player and seat.player_id == player.pk), None)

    def recorded_rolls(self, after: int = 0) -> QuerySet[Roll]:
        """Whole rolls, for playing or publishing."""
        return self.table.rolls.filter(number__gt=after, number__lt=self.table.next_roll).order_by("number")


def find_table(table_id: str, *, lock: bool = False) -> Table:
    try:
        return (Table.objects.select_for_update() if lock else Table.objects).get(id=table_id)
    except Table.DoesNotExist:
        raise NotFound("no_such_table", _("There is no such table.")) from None
