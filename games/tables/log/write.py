"""Writing a table's log. It shares nothing with the API's description of a table, which is free to grow."""

from games.tables.game_state import hash_key
from games.tables.loading import LoadedTable
from games.tables.log.format import NAME, VERSION, LoggedRoll, LoggedSeat, TableLog, digest
from games.tables.models import Roll, Seat, Status
from physics import Hand


def log_of(loaded: LoadedTable) -> TableLog:
    """Write the log from what was stored, and simulate nothing."""
    table = loaded.table
    log = TableLog.model_validate(
        {
            "format": NAME,
            "format_version": VERSION,
            "engine": table.engine,
            "table": table.id,
            "ruleset": table.ruleset,
            "lane": table.lane,
            "release_mapping": table.release_mapping,
            "roll_off": table.is_roll_off or None,
            "status": table.status,
            "seed": table.seed if table.is_over else None,
            "key": table.key if table.is_over else None,
            "key_hash": hash_key(table.key),
            "ending": {"cause": table.ending, "seat": loaded.leaver} if table.ending else None,
            "seats": [logged_seat(loaded, seat) for seat in loaded.seats],
            "rolls": [logged_roll(loaded, roll) for roll in loaded.recorded_rolls()],
            "departures": [
                {"seat": seat.number, "cause": seat.departure, "after_roll": seat.left_after_roll}
                for seat in loaded.departures
            ]
            or None,
        }
    )
    # A verifier from release 1.0 can still read any log that uses nothing newer.
    if not log.needs_format_2:
        log.format_version = 1
        for seat in log.seats:
            seat.hand = None
    return log


def logged_seat(loaded: LoadedTable, seat: Seat) -> LoggedSeat:
    card = loaded.state.game.cards[seat.number].as_json()
    place = seat.place if loaded.table.status == Status.FINISHED else None
    return LoggedSeat(
        name=seat.name,
        bot=seat.bot,
        hand=Hand(seat.hand).value,
        frames=card["frames"],
        total=card["total"],
        place=place,
    )


def logged_roll(loaded: LoadedTable, roll: Roll) -> LoggedRoll:
    turn, throw = loaded.states[roll.number - 1].in_play.turn, roll.throw
    return LoggedRoll(
        number=roll.number,
        seat=turn.seat,
        frame=turn.frame,
        ball=turn.ball,
        delivery=dict(roll.delivery.as_json()),
        meant=dict(throw.meant.as_json()) if throw else None,
        release=dict(throw.release.as_json()) if throw else None,
        rack_before=roll.rack_before,
        rack_after=roll.rack_after,
        standing=roll.standing,
        digest=digest(roll.delivery, roll.recording),
    )
