"""What a ball did, as plain JSON: whole milliseconds from the release, and whole millimetres."""

from typing import NotRequired

from typing_extensions import TypedDict


class PinMotion(TypedDict):
    """A pin that moved. It is at rest before its first keyframe and after its last."""

    pin: int
    path: list[list[int]]
    """Keyframes of `[ms, x, y]`."""
    fell_ms: int | None
    """Null if it was only nudged, and 0 if it is wood from an earlier ball."""
    toward: list[int] | None
    """The way it was pushed, as a unit vector times 1000."""
    axis: NotRequired[list[list[int]]]
    """Keyframes of `[ms, dx, dy]`: the direction of a fallen candlepin's length."""


class Recording(TypedDict):
    """What a ball did. Draw straight lines between keyframes. A body past the pit's edge has dropped in."""

    duration_ms: int
    hit_ms: int | None
    gutter_ms: int | None
    """Set only for a ball that dropped before it touched a pin."""
    ball: list[list[int]]
    """Keyframes of `[ms, x, y]`."""
    pins: list[PinMotion]
    knocks: list[list[int]]
    """`[ms, kind, mm a second]`. Kinds from 0: ball on pin, pin on pin, pin on wall, wood on standing pin."""
