"""Sets of pins."""

from collections.abc import Iterator
from dataclasses import dataclass

MAX_PINS = 16


@dataclass(frozen=True, slots=True, repr=False)
class PinSet:
    """An immutable set of pin numbers. Bit 0 is pin 1."""

    bits: int = 0

    def __post_init__(self) -> None:
        if type(self.bits) is not int or self.bits >> MAX_PINS:
            raise ValueError(f"A set of pins is an int of up to {MAX_PINS} bits, not {self.bits!r}.")

    @classmethod
    def of(cls, *pins: int) -> "PinSet":
        bits = 0
        for pin in pins:
            if type(pin) is not int or not 1 <= pin <= MAX_PINS:
                raise ValueError(f"Pins are numbered from 1 to {MAX_PINS}, not {pin!r}.")
            bits |= 1 << (pin - 1)
        return cls(bits)

    def __contains__(self, pin: int) -> bool:
        return pin >= 1 and bool(self.bits >> (pin - 1) & 1)

    def __iter__(self) -> Iterator[int]:
        return (pin for pin in range(1, self.bits.bit_length() + 1) if pin in self)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __or__(self, other: "PinSet") -> "PinSet":
        return PinSet(self.bits | other.bits)

    def __and__(self, other: "PinSet") -> "PinSet":
        return PinSet(self.bits & other.bits)

    def __sub__(self, other: "PinSet") -> "PinSet":
        return PinSet(self.bits & ~other.bits)

    def __xor__(self, other: "PinSet") -> "PinSet":
        return PinSet(self.bits ^ other.bits)

    def __le__(self, other: "PinSet") -> bool:
        return not self.bits & ~other.bits

    def __lt__(self, other: "PinSet") -> bool:
        return self != other and self <= other

    def __str__(self) -> str:
        """Write the pins as a bowler names a leave: 7-10."""
        return "-".join(map(str, self))

    def __repr__(self) -> str:
        return f"PinSet.of({', '.join(map(str, self))})"
