"""Bowling one ball: checking the request, simulating it, and storing the roll."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.core.database import prepared_statements
from games.core.errors import Conflict, Invalid
from games.players.models import Player
from games.releases import Release, Throw
from games.tables.access import game_over, left_game, seats_bowled_by, token_by_hand
from games.tables.actions.deadlines import expire_if_overdue
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.turns import pass_turn
from games.tables.loading import LoadedTable, RollSummary
from games.tables.models import Roll, Seat, Source, Status, Table
from games.tables.sources import policy_of
from physics import Delivery


@dataclass(frozen=True, slots=True)
class Attempt:
    """A request to bowl the roll of this number. A client that retries sends the same `request_id`.

    With a release, `delivery` is the line that is meant. With a seat, the ball is for no other: if a
    companion leaves in their turn, the next one is up for the same roll.
    """

    request_id: str
    number: int
    delivery: Delivery
    release: Release | None = None
    seat: int | None = None

    @property
    def throw(self) -> Throw | None:
        return Throw(self.delivery, self.release) if self.release else None

    def made(self, roll: RollSummary) -> bool:
        return roll.number == self.number and (roll.throw or roll.delivery) == (self.throw or self.delivery)


def bowl(
    table_id: str, player: Player, attempt: Attempt, *, by_token: bool = False
) -> tuple[LoadedTable, Roll]:
    """Bowl one delivery. Repeating an attempt returns the roll that it already made."""
    with locked_table(table_id) as loaded:
        seats = seats_bowled_by(loaded, player)
        if roll := roll_already_made(loaded, seats, attempt):
            return loaded, roll
        seat = seat_to_bowl(loaded, seats, attempt)
        check_release(loaded.table, attempt, by_token=by_token)
        if not expire_if_overdue(loaded):
            if by_token and attempt.release and not seat.by_hand_with_token:
                seat.by_hand_with_token = True
                seat.save(update_fields=["by_hand_with_token"])
            return loaded, deliver(loaded, seat, attempt)
    # Raised outside the transaction, so that the forfeit is committed.
    raise Conflict("too_late", _("Your time ran out before this ball arrived."))


def roll_already_made(loaded: LoadedTable, seats: list[Seat], attempt: Attempt) -> Roll | None:
    for roll in loaded.rolls:
        if roll.request_id == attempt.request_id and any(roll.seat_id == seat.pk for seat in seats):
            if not attempt.made(roll):
                raise Conflict("request_id_used", _("That request_id was used for roll %d.") % roll.number)
            return loaded.table.rolls.get(number=roll.number)
    return None


def seat_to_bowl(loaded: LoadedTable, seats: list[Seat], attempt: Attempt) -> Seat:
    """Return whichever of these seats is to bowl this attempt, or say why none is."""
    if loaded.table.status == Status.WAITING:
        raise Conflict("not_playing", _("The game starts when the last seat is taken."))
    if loaded.up is None:
        raise game_over()
    if all(seat.departure for seat in seats):
        raise left_game()
    if attempt.number != loaded.table.next_roll:
        detail = _("The table is at roll %(next)d, not %(sent)d. Catch up, then bowl again.")
        raise Conflict("stale_roll", detail % {"next": loaded.table.next_roll, "sent": attempt.number})
    if loaded.up not in seats or attempt.seat not in (None, loaded.up.number):
        raise Conflict("not_your_turn", _("It is %s's turn.") % loaded.up.name)
    return loaded.up


def check_release(table: Table, attempt: Attempt, *, by_token: bool) -> None:
    if table.by_hand and by_token and (table.is_rated or table.source != Source.CASUAL):
        raise token_by_hand()
    if table.by_hand and not attempt.release:
        raise Invalid("bad_release", _("This game is by hand, so a ball needs a release."), field="release")
    if attempt.release and not table.by_hand:
        raise Invalid("bad_release", _("This game is by sliders, so a ball has no release."), field="release")


def deliver(loaded: LoadedTable, seat: Seat, attempt: Attempt) -> Roll:
    """Simulate and store the ball of the seat that is up, at a locked table, and pass the turn."""
    throw = attempt.throw
    delivery = throw.delivery(loaded.state.hand) if throw else attempt.delivery
    if loaded.state.is_repeat(delivery, throw):
        detail = _("You have bowled that delivery twice running. Move one control by at least a notch.")
        raise Invalid("repeated_delivery", detail)
    outcome = loaded.state.simulate(delivery)
    roll = Roll(
        table=loaded.table,
        seat=seat,
        number=attempt.number,
        request_id=attempt.request_id,
        engine=loaded.table.engine,
        rack_before=loaded.state.rack.as_json(),
        rack_after=outcome.rack.as_json(),
        recording=outcome.recording,
        duration_ms=outcome.recording["duration_ms"],
    )
    roll.delivery, roll.throw = delivery, throw
    with prepared_statements():
        roll.save()
    loaded.add(RollSummary.of(roll))
    loaded.table.next_roll += 1
    pass_turn(loaded)
    policy_of(loaded.table).follow_ball(loaded, roll)
    publish(loaded, roll)
    return roll
