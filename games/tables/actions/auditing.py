"""Checking a stored game against the physics, and rebuilding what is derived from its rolls."""

from collections.abc import Iterable

from games.core.logs import Mismatch, Unreadable
from games.tables.actions.frames import frames_of, store_frames
from games.tables.actions.lock import locked_table
from games.tables.loading import LoadedTable
from games.tables.log.verify import verify
from games.tables.log.write import log_of
from games.tables.models import Frame, Seat, Status

# What loading or simulating a game raises when a stored roll is damaged.
DAMAGED_ROLL_ERRORS = (Unreadable, ValueError, TypeError, LookupError)


def verify_table(table_id: str) -> str:
    """Re-simulate every stored roll, and sum the game up in a line. Raises `Mismatch` if it is bad."""
    try:
        with locked_table(table_id) as loaded:
            check_rows(loaded)
            # A running game's log leaves out the key.
            log = log_of(loaded).model_dump() | {"key": loaded.table.key}
        # Outside the lock, since on SQLite that lock stops every table.
        return verify(log)
    except DAMAGED_ROLL_ERRORS as error:
        raise Mismatch(f"its rows cannot be replayed: {error!r:.200}") from error


def check_rows(loaded: LoadedTable) -> None:
    """Check the columns of the stored rolls that a log does not show."""
    rolls = loaded.table.rolls.order_by("number")
    rows = list(rolls.values_list("number", "seat_id", "duration_ms", "recording__duration_ms"))
    if [number for number, *_ in rows] != list(range(1, loaded.table.next_roll)):
        raise Mismatch(f"rolls: those stored are not numbered 1 to {loaded.table.next_roll - 1}")
    for number, seat_id, duration_ms, recorded_ms in rows:
        if seat_id != loaded.seats[loaded.states[number - 1].in_play.seat].pk:
            raise Mismatch(f"roll {number}, seat: it was another seat's turn")
        if duration_ms != recorded_ms:
            raise Mismatch(f"roll {number}, duration_ms: it is not the recording's")


def rebuild(table_id: str) -> bool:
    """Make a closed table's frames and totals agree with its rolls. Returns whether anything was wrong."""
    with locked_table(table_id) as loaded:
        if not loaded.table.is_over:
            return False
        mended = [rebuild_seat(loaded, seat) for seat in loaded.seats]
    return any(mended)


def rebuild_seat(loaded: LoadedTable, seat: Seat) -> bool:
    table, card = loaded.table, loaded.state.game.cards[seat.number]
    frames = frames_of(seat, card)
    total = card.total if table.status == Status.FINISHED else None
    stored = seat.frames.order_by("number")
    if (seat.total, seat.finished_at, contents(stored)) == (total, table.finished_at, contents(frames)):
        return False
    stored.delete()
    store_frames(frames)
    seat.total, seat.finished_at = total, table.finished_at
    seat.save(update_fields=["total", "finished_at"])
    return True


def contents(frames: Iterable[Frame]) -> list[tuple[object, ...]]:
    return [(frame.number, frame.marks, frame.splits, frame.total) for frame in frames]
