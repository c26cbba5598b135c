"""Builds what the API, the socket and the page say of a table. Every viewer gets the same."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from games.tables.game_state import hash_key
from games.tables.loading import LoadedTable
from games.tables.models import Ending, Seat, Status
from games.tables.schemas import SeatState, TableState
from physics import Hand, Pattern


def table_state(loaded: LoadedTable) -> TableState:
    table = loaded.table
    is_finished = table.status == Status.FINISHED
    turn = loaded.state.in_play.turn if table.status == Status.PLAYING else None
    return {
        "id": table.id,
        "status": Status(table.status),
        "version": table.version,
        "ruleset": table.ruleset,
        "lane": table.lane,
        "key_hash": hash_key(table.key),
        "private": table.private,
        "by_hand": table.by_hand,
        "play_on": table.play_on,
        "roll_off": table.is_roll_off,
        "survives_leaving": turn is not None and loaded.survives_leaving,
        "rated": table.is_rated,
        "clock": table.clock_s,
        "next_roll": table.next_roll,
        "turn": table.turn,
        "frame": turn.frame if turn else None,
        "ball": turn.ball if turn else None,
        "rack": loaded.state.rack.as_json(),
        "due_at": iso_timestamp(table.due_at) if table.due_at else None,
        "now": iso_timestamp(timezone.now()),
        "ending": {"cause": Ending(table.ending), "seat": loaded.leaver} if table.ending else None,
        "result": {"verdict": _verdict(loaded), "early_end": _early_end(loaded)} if is_finished else None,
        "seats": [_seat_state(loaded, seat) for seat in loaded.seats],
    }


def _seat_state(loaded: LoadedTable, seat: Seat) -> SeatState:
    throws, bowled = loaded.state.throws[seat.number], loaded.state.deliveries[seat.number]
    last = throws[-1].meant if throws else bowled[-1] if bowled else None
    barred = loaded.state.barred(seat.number)
    return {
        "name": seat.name,
        "player": seat.player_id,
        "bot": seat.bot,
        "companion": bool(seat.companion),
        "guest": bool(seat.player and seat.player.is_guest),
        "hand": Hand(seat.hand),
        "ball_look": seat.player.ball_look if seat.player else "",
        **loaded.state.game.cards[seat.number].as_json(),
        "place": seat.place if loaded.table.status == Status.FINISHED else None,
        "departure": Ending(seat.departure) if seat.departure else None,
        "last": last.as_json() if last else None,
        "barred": barred.as_json() if barred else None,
    }


def _verdict(loaded: LoadedTable) -> str:
    first, *tied = (seat for seat in loaded.seats if seat.place == 1)
    if len(loaded.seats) == 1:
        return _("%(name)s scored %(total)d") % {"name": first.name, "total": first.total}
    if tied:
        return _("A draw between %s") % _(" and ").join(str(seat.name) for seat in (first, *tied))
    return _("%s wins") % first.name


def _early_end(loaded: LoadedTable) -> str:
    leavers = loaded.departures + ([] if loaded.leaver is None else [loaded.seats[loaded.leaver]])
    if not leavers:
        return ""
    leavings = [
        (_("%s resigned.") if seat.departure == Ending.RESIGNED else _("%s ran out of time.")) % seat.name
        for seat in leavers
    ]
    if loaded.table.is_roll_off:
        return " ".join(leavings)
    frames = ", ".join(
        f"{_isolated(str(seat.name))} {card.frames_bowled}"
        for seat, card in zip(loaded.seats, loaded.state.game.cards, strict=True)
    )
    return " ".join([*leavings, _("Frames bowled: %s.") % frames])


def _isolated(name: str) -> str:
    """Fence off a name that reads from right to left, which would pull the number after it to its left."""
    is_right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left else name


def oil_of(loaded: LoadedTable, before_roll: int | None = None) -> dict[str, object] | None:
    """Return what anybody can see of a lane that wears: its pattern's outline, and each seat's tracks."""
    pattern = loaded.table.pattern
    if not pattern.wears:
        return None
    rolls = loaded.recorded_rolls().filter(number__lt=before_roll or loaded.table.next_roll)
    paths = list(rolls.values_list("seat_id", "recording__ball"))
    tracks = [[path for seat_id, path in paths if seat_id == seat.pk] for seat in loaded.seats]
    return oil_json(pattern, tracks)


def oil_json(pattern: Pattern, tracks: Sequence[object]) -> dict[str, object]:
    wear = pattern.typical.wear
    return {"outline": pattern.outline, "share": wear.share, "reach": wear.reach_boards, "tracks": tracks}


def iso_timestamp(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds")
