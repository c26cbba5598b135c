"""The way of a ball."""

from dataclasses import dataclass
from itertools import zip_longest

from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, Invalid
from games.players.models import Player
from games.rules import Card
from games.tables.actions.deadlines import is_too_late
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.turns import pass_turn
from games.tables.match import Bowled, Match
from games.tables.models import Frame, Roll, Seat, Status
from physics import Delivery


@dataclass(frozen=True, slots=True)
class Attempt:
    request_id: str
    number: int
    delivery: Delivery


def bowl(table_id: str, player: Player, attempt: Attempt) -> tuple[Match, Roll]:
    """Bowl one delivery. Repeating an attempt returns the roll that it already made."""
    with locked_table(table_id) as match:
        seat = own_seat(match, player)
        if roll := roll_already_made(match, seat, attempt):
            return match, roll
        check_turn(match, seat, attempt.number)
        if not is_too_late(match):
            return match, deliver(match, seat, attempt)
    # Raised out here, so that the expiry is committed.
    raise Conflict("too_late", _("Your time ran out before this ball arrived."))


def own_seat(match: Match, player: Player) -> Seat:
    if seat := match.seat_of(player):
        return seat
    raise Forbidden("not_seated", _("You have no seat at this table."))


def roll_already_made(match: Match, seat: Seat, attempt: Attempt) -> Roll | None:
    for roll in match.rolls:
        if (roll.seat_id, roll.request_id) == (seat.pk, attempt.request_id):
            if (roll.number, roll.delivery) != (attempt.number, attempt.delivery):
                raise Conflict("request_id_used", _("That request_id was used for roll %d.") % roll.number)
            return match.table.rolls.get(number=roll.number)
    return None


def check_turn(match: Match, seat: Seat, number: int) -> None:
    if match.table.status == Status.WAITING:
        raise Conflict("not_playing", _("The game starts when the last seat is taken."))
    if match.up is None:
        raise Conflict("not_playing", _("This game is over."))
    if number != match.table.next_roll:
        detail = _("The table is at roll %(next)d, not %(sent)d. Catch up, then bowl again.")
        raise Conflict("stale_roll", detail % {"next": match.table.next_roll, "sent": number})
    if seat != match.up:
        raise Conflict("not_your_turn", _("It is %s's turn.") % match.up.name)


def deliver(match: Match, seat: Seat, attempt: Attempt) -> Roll:
    if attempt.delivery == match.play.barred(seat.number):
        detail = _("You have bowled that delivery twice running. Move one control by at least a notch.")
        raise Invalid("repeated_delivery", detail)
    outcome = match.play.simulate(attempt.delivery)
    roll = Roll(
        table=match.table,
        seat=seat,
        number=attempt.number,
        request_id=attempt.request_id,
        engine=match.table.engine,
        rack_before=match.play.rack.as_json(),
        rack_after=outcome.rack.as_json(),
        recording=outcome.recording,
        duration_ms=outcome.recording["duration_ms"],
    )
    roll.delivery = attempt.delivery
    roll.save()
    match.add(Bowled.of(roll))
    match.table.next_roll += 1
    before, after = (play.game.cards[seat.number] for play in match.plays[-2:])
    store_frames(frames_of(seat, after, since=before))
    pass_turn(match)
    publish(match, roll)
    return roll


def frames_of(seat: Seat, card: Card, since: Card | None = None) -> list[Frame]:
    """The card's frames, or just those that have changed since an earlier card."""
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
