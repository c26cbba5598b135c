"""The coach's sentence on a ball: where it hit, at what angle, what it left and what to change."""

from collections.abc import Iterable

from games.coaching.balls import Advice, SeenBall
from games.coaching.crossing import board_at, crossing
from games.translation import gettext as _
from games.translation import gettext_noop
from physics import FULL_RACK, Delivery, Hand, Pin
from physics.mirror import OPPOSITE_PIN

# A ball that is further from the head pin's centre than this has missed it.
_WIDE = 1.04
# Each place ends so far up the boards from that centre. These are all shares of the distance at which the
# ball would just touch the pin, so a small ball's pocket is nearer the middle than a ten-pin ball's.
_FIRST_HITS = (
    (-0.52, gettext_noop("Light")),
    (-0.28, gettext_noop("In the pocket")),
    (-0.12, gettext_noop("High")),
    (0.12, gettext_noop("On the nose")),
    (_WIDE, gettext_noop("Brooklyn side")),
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
    if ball.is_made and not ball.is_pure:
        # It was not the line that was meant, so there is no line to remember.
        return (_("%(hit)s, leaving %(leave)s.") if ball.standing else _("%(hit)s, and all down.")) % parts
    if not ball.standing:
        return _("%(hit)s, and all down: remember that line.") % parts
    if ball.is_made:
        return _("%(hit)s, leaving %(leave)s: remember that line.") % parts
    if not advice:
        return _("%(hit)s, leaving %(leave)s.") % parts
    parts["advice"] = _advice(ball, advice)
    # Where no line makes the leave, the bowler's is not called wrong.
    if advice.line and not ball.is_pure and (ball.is_first or advice.clears):
        if advice.is_estimate and not ball.is_first:
            return _("%(hit)s, leaving %(leave)s. Your line was probably off too: %(advice)s.") % parts
        return _("%(hit)s, leaving %(leave)s. Your line was off as well as your release: %(advice)s.") % parts
    return _("%(hit)s, leaving %(leave)s: %(advice)s.") % parts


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


def speed_words(speed: float) -> str:
    """Write a speed in the one form that a page looks for, to show it in its reader's own unit."""
    return f"{speed:.1f} m/s"


def _hit(ball: SeenBall) -> str:
    key_pin, lane = _key_pin(ball), ball.kit.measures
    seen = crossing(ball.recording, lane, key_pin.y_mm, ball.hand)
    if seen is None:
        return _("Into the right gutter") if ball.recording["ball"][-1][1] > 0 else _("Into the left gutter")
    touching_boards = (lane["ball_radius"] + lane["pin_radius"]) / lane["lane_width"] * lane["boards"]
    inside = (seen.board - board_at(key_pin.x_mm, lane, ball.hand)) / touching_boards
    left = ball.hand.side * inside
    if ball.is_first and -_WIDE < inside <= _WIDE:
        place = _(next(place for limit, place in _FIRST_HITS if inside <= limit))
    elif ball.is_first:
        place = _("Wide left") if left > 0 else _("Wide right")
    else:
        side = _("Full on %s") if abs(left) <= _FULL_ON else _("Left of %s") if left > 0 else _("Right of %s")
        place = side % leave_name([key_pin.number])
    parts = {"place": place, "board": seen.board, "angle": abs(seen.angle_deg)}
    return _("%(place)s on board %(board)g at %(angle)g°") % parts


def _key_pin(ball: SeenBall) -> Pin:
    """Find the front pin. Of two that are level, it is the one further from the bowler's own side."""
    return min(
        ball.rack.pins, key=lambda pin: pin.number if ball.hand is Hand.RIGHT else OPPOSITE_PIN[pin.number]
    )


def _advice(ball: SeenBall, advice: Advice) -> str:
    if ball.is_first:
        if advice.blames_release:
            return _("that was your release, so keep that line for your next first ball")
        if advice.line is None:
            return _("that is a good line for a first ball, so stay on it")
        return _("on your next first ball, %s") % _changes(ball, advice.line)
    leave = _("that leave") if ball.rack.standing == set(ball.standing) else leave_name(ball.rack.standing)
    if advice.blames_release:
        return _release_at_a_leave(advice) % leave
    if advice.line is None:
        return _("I found no line that makes %s, and none that takes more pins") % leave
    parts = {"leave": leave, "changes": _changes(ball, advice.line)}
    if not advice.clears:
        return _("I found no line that makes %(leave)s. For the most pins, %(changes)s") % parts
    if advice.is_estimate:
        return _("for a better chance at %(leave)s, %(changes)s") % parts
    return _("for %(leave)s, %(changes)s") % parts


def _release_at_a_leave(advice: Advice) -> str:
    """Claim no more than was found, since the ball's lesson will see the real lane and search further."""
    if not advice.clears:
        return _("your release cost you pins, but I found no line that makes %s")
    if advice.is_estimate:
        return _("that was probably your release, so try that line again for %s")
    return _("that was your release, so keep that line for %s")


def _changes(ball: SeenBall, line: Delivery) -> str:
    bowled = ball.line
    changes = [
        _move(name, old, new, ball.hand)
        for name, old, new in (("stance", bowled.stance, line.stance), ("target", bowled.target, line.target))
        if new != old
    ]
    if line.speed != bowled.speed:
        changes.append(_("set your speed to %s") % speed_words(line.speed))
    if line.hook != bowled.hook:
        changes.append(_("set your hook to %d") % line.hook if line.hook else _("take the hook off"))
    *others, last = changes
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last} if others else last


def _move(control: str, old: float, new: float, hand: Hand) -> str:
    distance = _("1 board") if abs(new - old) == 1 else _("%g boards") % abs(new - old)
    return _(_MOVES[control, hand.side * (new - old) > 0]) % {"distance": distance, "board": new}
