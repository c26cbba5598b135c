"""One sentence on a ball: where it hit, at what angle, what it left and which way to move."""

from collections.abc import Collection
from statistics import fmean

from games.coaching.crossing import board_at, crossing
from games.coaching.leaves import leave_name
from physics import Delivery, Measures, Pin, Rack, Recording

# All in boards. The pocket is this far to the right of the head pin.
_POCKET_OFFSET = 2.5
_NEAR_ENOUGH = 0.75
_LONGEST_MOVE = 5


def remark(
    delivery: Delivery, rack: Rack, standing: Collection[int], recording: Recording, lane: Measures
) -> str:
    """`rack` is what the ball faced, and `standing` what it left. The advice is for that rack again."""
    key_pin = min(rack.pins)
    is_full = len(rack.pins) == len(lane["spots"])
    seen = crossing(recording, lane, key_pin.y_mm)
    leaving = f"leaving {leave_name(standing)}"
    if seen is None:
        side, away = ("right", "left") if recording["ball"][-1][1] > 0 else ("left", "right")
        return f"Into the {side} gutter, {leaving}: move your target {away}."
    key_board = board_at(key_pin.x_mm, lane)
    off = seen.board - (key_board - _POCKET_OFFSET if is_full else _spare_board(rack, key_pin, lane))
    place = _first_hit(off) if is_full else _beside(seen.board - key_board, key_pin)
    hit = f"{place} on board {seen.board:g} at {abs(seen.angle_deg):g}°"
    if not standing:
        return f"{hit}, and all down: remember that line."
    if abs(off) <= _NEAR_ENOUGH:
        return f"{hit}, {leaving}: the line was good, so try another speed or hook."
    return f"{hit}, {leaving}: for {'the pocket' if is_full else 'that spare'}, {_move(delivery, off, lane)}."


def _spare_board(rack: Rack, key_pin: Pin, lane: Measures) -> float:
    """The front pin, shaded toward the others so that the ball goes on into them."""
    key_board = board_at(key_pin.x_mm, lane)
    toward_others = fmean(board_at(pin.x_mm, lane) for pin in rack.pins) - key_board
    return key_board + max(-_POCKET_OFFSET, min(_POCKET_OFFSET, toward_others))


def _first_hit(boards_left_of_pocket: float) -> str:
    places = (
        (-4, "Wide right"),
        (-_NEAR_ENOUGH, "Light"),
        (_NEAR_ENOUGH, "In the pocket"),
        (1.75, "High"),
        (3.25, "On the nose"),
        (9, "Brooklyn side"),
    )
    return next((place for limit, place in places if boards_left_of_pocket <= limit), "Wide left")


def _beside(boards_left: float, pin: Pin) -> str:
    side = "Full on" if abs(boards_left) <= _NEAR_ENOUGH else "Left of" if boards_left > 0 else "Right of"
    return f"{side} {leave_name([pin.number])}"


def _move(delivery: Delivery, boards_left: float, lane: Measures) -> str:
    """The line pivots on the target, so the feet move toward the miss, and by less than it."""
    lever = (lane["head_pin_y"] - lane["arrows_y"]) / (lane["arrows_y"] - lane["stance_y"])
    boards = min(_LONGEST_MOVE, max(0.5, round(2 * abs(boards_left) / lever) / 2))
    toward, away, step = ("left", "right", boards) if boards_left > 0 else ("right", "left", -boards)
    if not 1 <= delivery.stance + step <= lane["boards"]:
        return f"move your target {away}"
    return f"move your stance {boards:g} {'board' if boards == 1 else 'boards'} {toward}"
