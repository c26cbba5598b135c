"""How far a bot's ball strays from the line that it meant.

Everything here is in integers, so that a seed gives the same game on every platform.
"""

from dataclasses import dataclass

_CENTINOTCHES = 100
_PEAK_ODDS = 1000


@dataclass(frozen=True, slots=True)
class Wobble:
    """A bot's error: a bell curve that falls to nothing at `reach_centinotches`.

    The target can be out by that whole reach, but the stance and the speed by one notch at most.
    """

    reach_centinotches: int

    @property
    def target_odds(self) -> dict[int, int]:
        """The relative odds of each error, by notches."""
        return self._odds(self.reach_centinotches // _CENTINOTCHES)

    @property
    def body_odds(self) -> dict[int, int]:
        """The relative odds of each error in the stance, and likewise in the speed."""
        return self._odds(1)

    def _odds(self, most_notches: int) -> dict[int, int]:
        reach = self.reach_centinotches
        return {
            error: _PEAK_ODDS * max(0, reach**2 - (error * _CENTINOTCHES) ** 2) ** 2 // reach**4
            for error in range(-most_notches, most_notches + 1)
        }
