"""What the API and the socket say of a table and of a roll. It is the same for every viewer."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from games.coaching import crossing, feat_of, remark
from games.rules import GameInPlay
from games.tables.match import Match
from games.tables.models import Roll, Seat, Status
from games.tables.play import Play, seal

Json = dict[str, Any]


def table_state(match: Match) -> Json:
    table = match.table
    turn = match.play.in_play.turn if table.status == Status.PLAYING else None
    return {
        "id": table.id,
        "status": table.status,
        "version": table.version,
        "ruleset": table.ruleset,
        "lane": table.lane,
        "key_hash": seal(table.key),
        "private": table.private,
        "clock": table.clock_s,
        "next_roll": table.next_roll,
        "turn": table.turn,
        "frame": turn and turn.frame,
        "ball": turn and turn.ball,
        "rack": match.play.rack.as_json(),
        "due_at": table.due_at and moment(table.due_at),
        "now": moment(timezone.now()),
        "ending": {"cause": table.ending, "seat": table.leaver} if table.ending else None,
        "seats": [seat_state(match, seat) for seat in match.seats],
    }


def seat_state(match: Match, seat: Seat) -> Json:
    bowled = match.play.bowled[seat.number]
    barred = match.play.barred(seat.number)
    return {
        "name": seat.name,
        "player": seat.player_id,
        "bot": seat.bot,
        **match.play.game.cards[seat.number].as_json(),
        "place": seat.place if match.table.status == Status.FINISHED else None,
        "last": bowled[-1].as_json() if bowled else None,
        "barred": barred and barred.as_json(),
    }


def roll_state(match: Match, roll: Roll) -> Json:
    """A ball with its seat's card as that ball left it, so that a page can show balls one at a time."""
    before, after = match.plays[roll.number - 1], match.plays[roll.number]
    turn, lane = before.in_play.turn, match.table.discipline.kit.measures
    card = after.game.cards[turn.seat]
    arrival = crossing(roll.recording, lane, lane["head_pin_y"])
    return {
        "number": roll.number,
        "seat": turn.seat,
        "frame": turn.frame,
        "ball": turn.ball,
        "delivery": roll.delivery.as_json(),
        "rack_before": roll.rack_before,
        "rack_after": roll.rack_after,
        "standing": roll.standing,
        "recording": roll.recording,
        "card": card.as_json(),
        "arrival": arrival and arrival._asdict(),
        "remark": remark(roll.delivery, before.rack, roll.standing, roll.recording, lane),
        "feat": feat_of(card),
        "sweep": _sweep(after),
    }


def _sweep(play: Play) -> str | None:
    """What the pinsetter clears away before the next ball."""
    if not isinstance(play.game, GameInPlay) or play.game.turn.fresh_rack:
        return "all"
    return None if play.game.cards[0].ruleset.dead_wood_stays else "fallen"


def oil_of(match: Match) -> Json | None:
    """What anybody can see of a lane that wears: its pattern's outline, and each seat's tracks."""
    pattern = match.table.pattern
    if not pattern.wears:
        return None
    paths = list(match.recorded_rolls().values_list("seat_id", "recording__ball"))
    tracks = [[path for seat_id, path in paths if seat_id == seat.pk] for seat in match.seats]
    return {"outline": pattern.outline, "tracks": tracks}


def moment(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
