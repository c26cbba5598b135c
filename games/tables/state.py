"""What the API and the socket say of a table and of a roll. It is the same for every viewer."""

from datetime import datetime
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from games.coaching import SeenBall, advice_in_game, crossing, feat_of, remark
from games.rules import GameInPlay
from games.rules.boxes import STRIKE
from games.rules.frames import ClosedFrame
from games.tables.game_state import GameState, hash_key
from games.tables.loading import LoadedTable
from games.tables.models import Ending, Roll, Seat, Status


class Result(NamedTuple):
    """`early_end` is empty for a game that was bowled to its end."""

    verdict: str
    early_end: str


def result_of(loaded: LoadedTable) -> Result:
    return Result(_verdict(loaded), _early_end(loaded))


def _verdict(loaded: LoadedTable) -> str:
    first, *level = (seat for seat in loaded.seats if seat.place == 1)
    if len(loaded.seats) == 1:
        return _("%(name)s scored %(total)d") % {"name": first.name, "total": first.total}
    if level:
        return _("A draw between %s") % _(" and ").join(str(seat.name) for seat in (first, *level))
    return _("%s wins") % first.name


def _early_end(loaded: LoadedTable) -> str:
    if loaded.leaver is None:
        return ""
    leaving = _("%s resigned.") if loaded.table.ending == Ending.RESIGNED else _("%s ran out of time.")
    frames = ", ".join(
        f"{seat.name} {sum(isinstance(frame, ClosedFrame) for frame in card.frames)}"
        for seat, card in zip(loaded.seats, loaded.state.game.cards, strict=True)
    )
    return f"{leaving % loaded.seats[loaded.leaver].name} {_('Frames bowled: %s.') % frames}"


Json = dict[str, Any]


def table_state(loaded: LoadedTable) -> Json:
    table = loaded.table
    turn = loaded.state.in_play.turn if table.status == Status.PLAYING else None
    return {
        "id": table.id,
        "status": table.status,
        "version": table.version,
        "ruleset": table.ruleset,
        "lane": table.lane,
        "key_hash": hash_key(table.key),
        "private": table.private,
        "rated": table.is_rated,
        "clock": table.clock_s,
        "next_roll": table.next_roll,
        "turn": table.turn,
        "frame": turn and turn.frame,
        "ball": turn and turn.ball,
        "rack": loaded.state.rack.as_json(),
        "due_at": table.due_at and iso_timestamp(table.due_at),
        "now": iso_timestamp(timezone.now()),
        "ending": {"cause": table.ending, "seat": loaded.leaver} if table.ending else None,
        "result": result_of(loaded)._asdict() if table.status == Status.FINISHED else None,
        "seats": [seat_state(loaded, seat) for seat in loaded.seats],
    }


def seat_state(loaded: LoadedTable, seat: Seat) -> Json:
    bowled = loaded.state.deliveries[seat.number]
    barred = loaded.state.barred(seat.number)
    return {
        "name": seat.name,
        "player": seat.player_id,
        "bot": seat.bot,
        **loaded.state.game.cards[seat.number].as_json(),
        "place": seat.place if loaded.table.status == Status.FINISHED else None,
        "last": bowled[-1].as_json() if bowled else None,
        "barred": barred and barred.as_json(),
    }


def roll_state(loaded: LoadedTable, roll: Roll) -> Json:
    """A ball with the coach's words on it. They can take a search, so never ask under the table's lock."""
    if roll.number not in loaded.roll_states:
        ball = seen_ball(loaded, roll)
        is_bots = any(seat.pk == roll.seat_id and seat.bot is not None for seat in loaded.seats)
        advice = None if is_bots else advice_in_game(ball, loaded.table.pattern)
        loaded.roll_states[roll.number] = roll_facts(loaded, roll) | {"remark": remark(ball, advice)}
    return loaded.roll_states[roll.number]


def seen_ball(loaded: LoadedTable, roll: Roll) -> SeenBall:
    before, after = loaded.states[roll.number - 1], loaded.states[roll.number]
    is_strike = after.game.cards[before.in_play.turn.seat].boxes[-1].mark == STRIKE
    kit = loaded.table.discipline.kit
    return SeenBall(kit, roll.delivery, before.rack, roll.standing, roll.recording, is_strike)


def roll_facts(loaded: LoadedTable, roll: Roll) -> Json:
    """A ball with its seat's card as that ball left it, so that a page can show balls one at a time."""
    before, after = loaded.states[roll.number - 1], loaded.states[roll.number]
    turn, lane = before.in_play.turn, loaded.table.discipline.kit.measures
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


def _sweep(state: GameState) -> str | None:
    """What the pinsetter clears away before the next ball."""
    if not isinstance(state.game, GameInPlay) or state.game.turn.fresh_rack:
        return "all"
    return None if state.game.cards[0].ruleset.dead_wood_stays else "fallen"


def oil_of(loaded: LoadedTable, before_roll: int | None = None) -> Json | None:
    """What anybody can see of a lane that wears: its pattern's outline, and each seat's tracks."""
    pattern = loaded.table.pattern
    if not pattern.wears:
        return None
    rolls = loaded.recorded_rolls().filter(number__lt=before_roll or loaded.table.next_roll)
    paths = list(rolls.values_list("seat_id", "recording__ball"))
    tracks = [[path for seat_id, path in paths if seat_id == seat.pk] for seat in loaded.seats]
    return {"outline": pattern.outline, "tracks": tracks}


def iso_timestamp(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
