"""The four controls, and the one rule for what they may be set to."""

from dataclasses import dataclass
from math import nan
from numbers import Real
from typing import Self, TypedDict

import numpy as np
from numpy.typing import NDArray

BOARDS = 39

# In notches. It forgives what binary arithmetic does to tenths (8.3 - 0.2), and nothing that anyone means.
_FLOAT_NOISE = 1e-9


class BadDelivery(ValueError):
    """Says in a player's words what `field` may be. In a batch, `row` says where it was not."""

    def __init__(self, message: str, field: str, row: int | None = None) -> None:
        super().__init__(message, field, row)
        self.message, self.field, self.row = message, field, row

    def __str__(self) -> str:
        return self.message if self.row is None else f"Row {self.row}: {self.message}"


def as_number(value: object) -> float:
    """NaN, which no control allows, for anything that is not a number that a float can hold."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return nan
    try:
        return float(value)
    except OverflowError:
        return nan


@dataclass(frozen=True, slots=True)
class Control:
    name: str
    least: float
    most: float
    notch: float

    def allows(self, values: float | NDArray[np.float64]) -> NDArray[np.bool_]:
        """Whether each value is in range and on a notch."""
        with np.errstate(invalid="ignore", over="ignore"):
            notches = self.notches_in(values)
            on_a_notch = np.abs(values / self.notch - notches) <= _FLOAT_NOISE
        in_range = (notches >= round(self.least / self.notch)) & (notches <= round(self.most / self.notch))
        allowed: NDArray[np.bool_] = on_a_notch & in_range
        return allowed

    def notches_in(self, values: float | NDArray[np.float64]) -> NDArray[np.float64]:
        return np.rint(np.divide(values, self.notch))

    def value_of(self, notches: float | NDArray[np.float64]) -> NDArray[np.float64]:
        # Dividing by ten gives the float that is written 8.1; multiplying by a tenth may not.
        return np.divide(notches, 1 / self.notch)

    def read(self, value: object) -> float:
        """The value as its notch spells it, or BadDelivery."""
        number = as_number(value)
        if not self.allows(number):
            raise self.refusal()
        return float(self.value_of(self.notches_in(number)))

    def refusal(self, row: int | None = None) -> BadDelivery:
        rule = f"a number from {self.least:g} to {self.most:g}, in steps of {self.notch:g}"
        return BadDelivery(f"The {self.name} must be {rule}.", self.name, row)


CONTROLS = (
    Control("stance", least=1, most=BOARDS, notch=0.5),
    Control("target", least=1, most=BOARDS, notch=0.5),
    Control("speed", least=5.0, most=9.5, notch=0.1),
    Control("hook", least=0, most=100, notch=2),
)


class DeliveryJson(TypedDict):
    stance: float
    target: float
    speed: float
    hook: int


@dataclass(frozen=True, slots=True)
class Delivery:
    """Boards count from the right edge, speed is in m/s, and hook turns the ball left."""

    stance: float
    target: float
    speed: float
    hook: int

    def __post_init__(self) -> None:
        for control in CONTROLS:
            object.__setattr__(self, control.name, control.read(getattr(self, control.name)))
        object.__setattr__(self, "hook", int(self.hook))

    @classmethod
    def from_notches(cls, stance: int, target: int, speed: int, hook: int) -> Self:
        counts = (stance, target, speed, hook)
        values = [
            control.read(control.value_of(as_number(count)))
            for control, count in zip(CONTROLS, counts, strict=True)
        ]
        return cls(values[0], values[1], values[2], int(values[3]))

    @property
    def notches(self) -> tuple[int, int, int, int]:
        """Half boards, half boards, tenths of a metre a second, and twos of hook."""
        stance, target, speed, hook = (round(getattr(self, each.name) / each.notch) for each in CONTROLS)
        return stance, target, speed, hook

    @property
    def row(self) -> tuple[float, float, float, int]:
        """As a batch holds it."""
        return self.stance, self.target, self.speed, self.hook

    def as_json(self) -> DeliveryJson:
        return DeliveryJson(stance=self.stance, target=self.target, speed=self.speed, hook=self.hook)


STARTING_LINE = Delivery(stance=21, target=10, speed=8.0, hook=72)
