"""One sentence on a ball: where it hit, at what angle, what it left and what to change."""

from games.coaching.advice import Advice
from games.coaching.balls import SeenBall
from games.coaching.crossing import board_at, crossing
from games.coaching.leaves import leave_name
from physics import Delivery

# Each place ends so far left of the head pin's centre, as a share of the distance at which the ball would
# just touch that pin. A small ball's pocket is therefore nearer the middle than a ten-pin ball's.
_FIRST_HITS = (
    (-1.04, "Wide right"),
    (-0.52, "Light"),
    (-0.28, "In the pocket"),
    (-0.12, "High"),
    (0.12, "On the nose"),
    (1.04, "Brooklyn side"),
)
_FULL_ON = 0.12


def remark(ball: SeenBall, advice: Advice | None = None) -> str:
    """The advice is for the rack that the ball faced. A control that it does not name stays as it was."""
    hit, leaving = _hit(ball), f"leaving {leave_name(ball.standing)}"
    if ball.is_made:
        return f"{hit}, {leaving if ball.standing else 'and all down'}: remember that line."
    return f"{hit}, {leaving}: {_advice(ball, advice)}." if advice else f"{hit}, {leaving}."


def _hit(ball: SeenBall) -> str:
    key_pin, lane = min(ball.rack.pins), ball.kit.measures
    seen = crossing(ball.recording, lane, key_pin.y_mm)
    if seen is None:
        return f"Into the {'right' if ball.recording['ball'][-1][1] > 0 else 'left'} gutter"
    touching_boards = (lane["ball_radius"] + lane["pin_radius"]) / lane["lane_width"] * lane["boards"]
    left = (seen.board - board_at(key_pin.x_mm, lane)) / touching_boards
    if ball.is_first:
        place = next((place for limit, place in _FIRST_HITS if left <= limit), "Wide left")
    else:
        side = "Full on" if abs(left) <= _FULL_ON else "Left of" if left > 0 else "Right of"
        place = f"{side} {leave_name([key_pin.number])}"
    return f"{place} on board {seen.board:g} at {abs(seen.angle_deg):g}°"


def _advice(ball: SeenBall, advice: Advice) -> str:
    if ball.is_first:
        if advice.line is None:
            return "that is a good line for a first ball, so stay on it"
        return f"on your next first ball, {_changes(ball.delivery, advice.line)}"
    leave = "that leave" if ball.rack.standing == set(ball.standing) else leave_name(ball.rack.standing)
    if advice.line is None:
        return f"I found no line that makes {leave}, and none that takes more pins"
    if advice.clears:
        aim = f"a better chance at {leave}" if advice.is_estimate else leave
        return f"for {aim}, {_changes(ball.delivery, advice.line)}"
    return f"I found no line that makes {leave}. For the most pins, {_changes(ball.delivery, advice.line)}"


def _changes(bowled: Delivery, line: Delivery) -> str:
    changes = [
        _move(name, old, new)
        for name, old, new in (("stance", bowled.stance, line.stance), ("target", bowled.target, line.target))
        if new != old
    ]
    if line.speed != bowled.speed:
        changes.append(f"set your speed to {line.speed:.1f}")
    if line.hook != bowled.hook:
        changes.append(f"set your hook to {line.hook}" if line.hook else "take the hook off")
    *others, last = changes
    return f"{', '.join(others)} and {last}" if others else last


def _move(name: str, old: float, new: float) -> str:
    boards, side = abs(new - old), "left" if new > old else "right"
    return f"move your {name} {boards:g} {'board' if boards == 1 else 'boards'} {side} (to {new:g})"
