from collections.abc import Collection
from dataclasses import dataclass

from physics import FULL_RACK, Delivery, Kit, Rack, Recording


@dataclass(frozen=True, slots=True)
class SeenBall:
    """One ball as anybody watching saw it. `rack` is what it faced, and `standing` what it left."""

    kit: Kit
    delivery: Delivery
    rack: Rack
    standing: Collection[int]
    recording: Recording
    is_strike: bool = False  # by the card, since no-tap's strike may leave a pin

    @property
    def is_first(self) -> bool:
        return self.rack.standing == FULL_RACK.standing

    @property
    def is_made(self) -> bool:
        return self.is_strike or not self.standing
