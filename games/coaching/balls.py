"""What the coach is shown of a ball, and what it answers."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from physics import FULL_RACK, Delivery, Hand, Kit, Rack, Recording


@dataclass(frozen=True, slots=True)
class SeenBall:
    """One ball as anybody watching saw it. `rack` is what it faced, and `standing` what it left."""

    kit: Kit
    delivery: Delivery
    rack: Rack
    standing: Collection[int]
    recording: Recording
    is_strike: bool = False  # by the card, since no-tap's strike may leave a pin
    hand: Hand = Hand.RIGHT
    meant: Delivery | None = None  # by hand only

    @property
    def line(self) -> Delivery:
        """What the controls were set to. Any advice is a change to this."""
        return self.meant or self.delivery

    @property
    def is_pure(self) -> bool:
        """Whether the ball was thrown just as the controls were set. By sliders it always is."""
        return self.delivery == self.line

    @property
    def is_first(self) -> bool:
        return self.rack.standing == FULL_RACK.standing

    @property
    def is_made(self) -> bool:
        return self.is_strike or not self.standing


class Advice(NamedTuple):
    """The line that the coach suggests. It is None when no line tried beats the bowler's own."""

    line: Delivery | None
    clears: bool  # by that line, or by the one that was meant if the release is blamed
    is_estimate: bool = False  # the lane that was searched is only like the bowler's
    blames_release: bool = False  # the line that was meant would have done better than the throw did
