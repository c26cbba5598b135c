"""What the API and the socket say of a table and of a roll. It is the same for every viewer."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from games.coaching import SeenBall, advice_in_game, crossing, feat_of, remark
from games.rules import GameInPlay
from games.rules.boxes import STRIKE
from games.tables.match import Match
from games.tables.models import Roll, Seat, Status
from games.tables.play import Play, seal
from games.tables.result import result_of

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
        "rated": table.is_rated,
        "clock": table.clock_s,
        "next_roll": table.next_roll,
        "turn": table.turn,
        "frame": turn and turn.frame,
        "ball": turn and turn.ball,
        "rack": match.play.rack.as_json(),
        "due_at": table.due_at and moment(table.due_at),
        "now": moment(timezone.now()),
        "ending": {"cause": table.ending, "seat": match.leaver} if table.ending else None,
        "result": result_of(match)._asdict() if table.status == Status.FINISHED else None,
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
    """A ball with the coach's words on it. They can take a search, so never ask under the table's lock."""
    if roll.number not in match.roll_states:
        ball = seen_ball(match, roll)
        is_bots = any(seat.pk == roll.seat_id and seat.bot is not None for seat in match.seats)
        advice = None if is_bots else advice_in_game(ball, match.table.pattern)
        match.roll_states[roll.number] = roll_facts(match, roll) | {"remark": remark(ball, advice)}
    return match.roll_states[roll.number]


def seen_ball(match: Match, roll: Roll) -> SeenBall:
    before, after = match.plays[roll.number - 1], match.plays[roll.number]
    is_strike = after.game.cards[before.in_play.turn.seat].boxes[-1].mark == STRIKE
    kit = match.table.discipline.kit
    return SeenBall(kit, roll.delivery, before.rack, roll.standing, roll.recording, is_strike)


def roll_facts(match: Match, roll: Roll) -> Json:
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
        "feat": feat_of(card),
        "sweep": _sweep(after),
    }


def _sweep(play: Play) -> str | None:
    """What the pinsetter clears away before the next ball."""
    if not isinstance(play.game, GameInPlay) or play.game.turn.fresh_rack:
        return "all"
    return None if play.game.cards[0].ruleset.dead_wood_stays else "fallen"


def oil_of(match: Match, before_roll: int | None = None) -> Json | None:
    """What anybody can see of a lane that wears: its pattern's outline, and each seat's tracks."""
    pattern = match.table.pattern
    if not pattern.wears:
        return None
    rolls = match.recorded_rolls().filter(number__lt=before_roll or match.table.next_roll)
    paths = list(rolls.values_list("seat_id", "recording__ball"))
    tracks = [[path for seat_id, path in paths if seat_id == seat.pk] for seat in match.seats]
    return {"outline": pattern.outline, "tracks": tracks}


def moment(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
