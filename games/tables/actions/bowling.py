"""Bowling one ball: checking the request, simulating it, and storing the roll and the card."""

from dataclasses import dataclass
from itertools import zip_longest

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid
from games.players.models import Player
from games.rules import Card
from games.tables.access import own_seat
from games.tables.actions.deadlines import expire_if_overdue
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.turns import pass_turn
from games.tables.loading import LoadedTable, RollSummary
from games.tables.models import Frame, Roll, Seat, Status
from physics import Delivery


@dataclass(frozen=True, slots=True)
class Attempt:
    """A request to bowl the roll of this number. A client that retries sends the same `request_id`."""

    request_id: str
    number: int
    delivery: Delivery


def bowl(table_id: str, player: Player, attempt: Attempt) -> tuple[LoadedTable, Roll]:
    """Bowl one delivery. Repeating an attempt returns the roll that it already made."""
    with locked_table(table_id) as loaded:
        seat = own_seat(loaded, player)
        if roll := roll_already_made(loaded, seat, attempt):
            return loaded, roll
        check_turn(loaded, seat, attempt.number)
        if not expire_if_overdue(loaded):
            return loaded, deliver(loaded, seat, attempt)
    # Raised outside the transaction, so that the forfeit is committed.
    raise Conflict("too_late", _("Your time ran out before this ball arrived."))


def roll_already_made(loaded: LoadedTable, seat: Seat, attempt: Attempt) -> Roll | None:
    for roll in loaded.rolls:
        if (roll.seat_id, roll.request_id) == (seat.pk, attempt.request_id):
            if (roll.number, roll.delivery) != (attempt.number, attempt.delivery):
                raise Conflict("request_id_used", _("That request_id was used for roll %d.") % roll.number)
            return loaded.table.rolls.get(number=roll.number)
    return None


def check_turn(loaded: LoadedTable, seat: Seat, number: int) -> None:
    if loaded.table.status == Status.WAITING:
        raise Conflict("not_playing", _("The game starts when the last seat is taken."))
    if loaded.up is None:
        raise Conflict("not_playing", _("This game is over."))
    if number != loaded.table.next_roll:
        detail = _("The table is at roll %(next)d, not %(sent)d. Catch up, then bowl again.")
        raise Conflict("stale_roll", detail % {"next": loaded.table.next_roll, "sent": number})
    if seat != loaded.up:
        raise Conflict("not_your_turn", _("It is %s's turn.") % loaded.up.name)


def deliver(loaded: LoadedTable, seat: Seat, attempt: Attempt) -> Roll:
    """Simulate and store the ball of the seat that is up, at a locked table, and pass the turn."""
    if attempt.delivery == loaded.state.barred(seat.number):
        detail = _("You have bowled that delivery twice running. Move one control by at least a notch.")
        raise Invalid("repeated_delivery", detail)
    outcome = loaded.state.simulate(attempt.delivery)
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
    roll.delivery = attempt.delivery
    roll.save()
    loaded.add(RollSummary.of(roll))
    loaded.table.next_roll += 1
    before, after = (state.game.cards[seat.number] for state in loaded.states[-2:])
    store_frames(frames_of(seat, after, since=before))
    pass_turn(loaded)
    publish(loaded, roll)
    return roll


def frames_of(seat: Seat, card: Card, since: Card | None = None) -> list[Frame]:
    """Make unsaved rows for the card's frames, or just for those that differ from an earlier card."""
    boxes = zip_longest(card.as_json()["frames"], since.as_json()["frames"] if since else ())
    return [
        Frame(seat=seat, number=number, **box) for number, (box, old) in enumerate(boxes, 1) if box != old
    ]


def store_frames(frames: list[Frame]) -> None:
    Frame.objects.bulk_create(
        frames,
        update_conflicts=True,
        unique_fields=["seat", "number"],
        update_fields=["marks", "splits", "total"],
    )
