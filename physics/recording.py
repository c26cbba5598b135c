"""What a ball did, as plain JSON: whole milliseconds from the release, and whole millimetres."""

from typing import NotRequired

from typing_extensions import TypedDict


class PinMotion(TypedDict):
    """A pin that moved. It is at rest before its first keyframe and after its last."""

    pin: int
    path: list[list[int]]  # [t, x, y]
    fell_ms: int | None  # None: it was nudged, and still stands. 0: it is wood from an earlier ball
    toward: list[int] | None  # the way it was pushed: a unit vector times 1000
    axis: NotRequired[list[list[int]]]  # [t, dx, dy]: the direction of a fallen candlepin's length


class Recording(TypedDict):
    """Draw straight lines between keyframes. A body past the pit's edge has dropped into it."""

    duration_ms: int
    hit_ms: int | None
    gutter_ms: int | None  # only for a ball that dropped before it touched a pin
    ball: list[list[int]]  # [t, x, y]
    pins: list[PinMotion]
    # [t, kind, speed_mm_s]; kind 0 is ball on pin, 1 pin on pin, 2 pin on a wall, 3 wood on a standing pin
    knocks: list[list[int]]
