"""A ball, as it is reported to the scorer."""

from typing import NamedTuple

from games.rules.pins import PinSet


class Ball(NamedTuple):
    """One ball's pinfall, before it is scored. Make one with `knocking`, `counting` or `foul`."""

    fell: PinSet | int
    is_split: bool = False
    is_foul: bool = False
    is_penalized: bool = False

    @classmethod
    def knocking(cls, pins: PinSet) -> "Ball":
        """Report which pins fell. The rules work out the count, and whether the leave is a split."""
        return cls(pins)

    @classmethod
    def counting(cls, count: int, *, split: bool = False) -> "Ball":
        """Report only how many pins fell. The card shows a split only if `split` says so."""
        return cls(count, is_split=split)

    @classmethod
    def foul(cls) -> "Ball":
        """Report a foul. It counts nothing, and whatever it knocked down is set up again."""
        return cls(0, is_foul=True)

    def penalized(self) -> "Ball":
        """This ball, bowled with a five-pin foul: its pins count, and a penalty comes off the game."""
        return self._replace(is_penalized=True)
