"""The coach's sentence on a ball: where it hit, at what angle, what it left and what to change."""

from collections.abc import Iterable

from games.coaching.advice import Advice, SeenBall
from games.coaching.crossing import board_at, crossing
from games.translation import gettext as _
from games.translation import gettext_noop
from physics import FULL_RACK, Delivery

# Each place ends so far left of the head pin's centre, as a share of the distance at which the ball would
# just touch that pin. A small ball's pocket is therefore nearer the middle than a ten-pin ball's.
_FIRST_HITS = (
    (-1.04, gettext_noop("Wide right")),
    (-0.52, gettext_noop("Light")),
    (-0.28, gettext_noop("In the pocket")),
    (-0.12, gettext_noop("High")),
    (0.12, gettext_noop("On the nose")),
    (1.04, gettext_noop("Brooklyn side")),
    (float("inf"), gettext_noop("Wide left")),
)
_FULL_ON = 0.12
_NICKNAMES = {
    gettext_noop("the baby split"): ("2-7", "3-10"),
    gettext_noop("the bedposts"): ("7-10",),
    gettext_noop("the big four"): ("4-6-7-10",),
    gettext_noop("the bucket"): ("2-4-5-8", "3-5-6-9"),
    gettext_noop("the Christmas tree"): ("2-7-10", "3-7-10"),
    gettext_noop("the Cincinnati"): ("7-9", "8-10"),
    gettext_noop("the dime store"): ("5-7", "5-10"),
    gettext_noop("the Greek church"): ("4-6-7-8-10", "4-6-7-9-10"),
    gettext_noop("the picket fence"): ("1-2-4-7", "1-3-6-10"),
    gettext_noop("the sleeper"): ("1-5", "2-8", "3-9"),
    gettext_noop("the sour apple"): ("5-7-10",),
    gettext_noop("the spread eagle"): ("2-3-4-6-7-10",),
    gettext_noop("the washout"): ("1-2-10", "1-2-4-10", "1-3-7", "1-3-6-7"),
}
_NICKNAME_OF = {leave: name for name, leaves in _NICKNAMES.items() for leave in leaves}
# By the control, and whether it moves to the left.
_MOVES = {
    ("stance", True): gettext_noop("move your stance %(distance)s left (to %(board)g)"),
    ("stance", False): gettext_noop("move your stance %(distance)s right (to %(board)g)"),
    ("target", True): gettext_noop("move your target %(distance)s left (to %(board)g)"),
    ("target", False): gettext_noop("move your target %(distance)s right (to %(board)g)"),
}


def remark(ball: SeenBall, advice: Advice | None = None) -> str:
    """Describe a ball, with any advice for the pins that it faced. A control that is not named stays put."""
    parts = {"hit": _hit(ball), "leave": leave_name(ball.standing)}
    if not ball.standing:
        return _("%(hit)s, and all down: remember that line.") % parts
    if ball.is_made:
        return _("%(hit)s, leaving %(leave)s: remember that line.") % parts
    if advice:
        return _("%(hit)s, leaving %(leave)s: %(advice)s.") % {**parts, "advice": _advice(ball, advice)}
    return _("%(hit)s, leaving %(leave)s.") % parts


def leave_name(standing: Iterable[int]) -> str:
    """Name the standing pins as a bowler does: the 10 pin, the 6-10, the bucket (2-4-5-8)."""
    pins = sorted(standing)
    numbers = "-".join(map(str, pins))
    if not pins:
        return _("nothing")
    if len(pins) == len(FULL_RACK.pins):
        return _("the full rack")
    if len(pins) == 1:
        return _("the head pin") if pins == [1] else _("the %s pin") % numbers
    return f"{_(_NICKNAME_OF[numbers])} ({numbers})" if numbers in _NICKNAME_OF else _("the %s") % numbers


def _hit(ball: SeenBall) -> str:
    key_pin, lane = min(ball.rack.pins), ball.kit.measures
    seen = crossing(ball.recording, lane, key_pin.y_mm)
    if seen is None:
        return _("Into the right gutter") if ball.recording["ball"][-1][1] > 0 else _("Into the left gutter")
    touching_boards = (lane["ball_radius"] + lane["pin_radius"]) / lane["lane_width"] * lane["boards"]
    left = (seen.board - board_at(key_pin.x_mm, lane)) / touching_boards
    if ball.is_first:
        place = _(next(place for limit, place in _FIRST_HITS if left <= limit))
    else:
        side = _("Full on %s") if abs(left) <= _FULL_ON else _("Left of %s") if left > 0 else _("Right of %s")
        place = side % leave_name([key_pin.number])
    parts = {"place": place, "board": seen.board, "angle": abs(seen.angle_deg)}
    return _("%(place)s on board %(board)g at %(angle)g°") % parts


def _advice(ball: SeenBall, advice: Advice) -> str:
    if ball.is_first:
        if advice.line is None:
            return _("that is a good line for a first ball, so stay on it")
        return _("on your next first ball, %s") % _changes(ball.delivery, advice.line)
    leave = _("that leave") if ball.rack.standing == set(ball.standing) else leave_name(ball.rack.standing)
    if advice.line is None:
        return _("I found no line that makes %s, and none that takes more pins") % leave
    parts = {"leave": leave, "changes": _changes(ball.delivery, advice.line)}
    if not advice.clears:
        return _("I found no line that makes %(leave)s. For the most pins, %(changes)s") % parts
    if advice.is_estimate:
        return _("for a better chance at %(leave)s, %(changes)s") % parts
    return _("for %(leave)s, %(changes)s") % parts


def _changes(bowled: Delivery, line: Delivery) -> str:
    changes = [
        _move(name, old, new)
        for name, old, new in (("stance", bowled.stance, line.stance), ("target", bowled.target, line.target))
        if new != old
    ]
    if line.speed != bowled.speed:
        changes.append(_("set your speed to %.1f") % line.speed)
    if line.hook != bowled.hook:
        changes.append(_("set your hook to %d") % line.hook if line.hook else _("take the hook off"))
    *others, last = changes
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last} if others else last


def _move(control: str, old: float, new: float) -> str:
    distance = _("1 board") if abs(new - old) == 1 else _("%g boards") % abs(new - old)
    return _(_MOVES[control, new > old]) % {"distance": distance, "board": new}
