"""What a card says of its bowler, as counts that add up from game to game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import NamedTuple

from games.rules import Card, PinSet, Ruleset
from games.rules.boxes import SPARE, STRIKE


class Rate(NamedTuple):
    made: int
    chances: int

    @property
    def percent(self) -> float | None:
        return round(100 * self.made / self.chances, 1) if self.chances else None


class Leave(NamedTuple):
    """It can be left more often than it is tried: no ball follows the last of a game."""

    pins: PinSet
    is_split: bool
    left: int
    tried: int
    made: int


def count_card(card: Card, standing: Iterable[PinSet]) -> dict[str, int]:
    """`standing` is what each ball left. Every fresh rack counts, so the tenth frame can have three."""
    counts: Counter[str] = Counter()
    for box, pins, following in zip_longest(card.boxes, standing, card.boxes[1:]):
        if box.ball_at_rack != 1:
            continue
        counts["racks"] += 1
        if box.mark == STRIKE:
            counts["strikes"] += 1
            continue
        counts[f"left {pins.bits}"] += 1
        if following:
            counts[f"tried {pins.bits}"] += 1
            counts[f"made {pins.bits}"] += following.mark == SPARE
    return dict(+counts)


def leaves_in(counts: Mapping[str, int], ruleset: Ruleset) -> list[Leave]:
    """The commonest first."""
    left = (PinSet(int(key.removeprefix("left "))) for key in counts if key.startswith("left "))
    leaves = (
        Leave(
            pins,
            ruleset.is_split(pins),
            *(counts.get(f"{event} {pins.bits}", 0) for event in ("left", "tried", "made")),
        )
        for pins in left
    )
    return sorted(leaves, key=lambda leave: (-leave.left, leave.pins.bits))


def rates_in(counts: Mapping[str, int], leaves: list[Leave]) -> dict[str, Rate]:
    racks = counts.get("racks", 0)
    splits = [leave for leave in leaves if leave.is_split]
    return {
        "strikes": Rate(counts.get("strikes", 0), racks),
        "spares": conversion(leaves),
        "single_pins": conversion([leave for leave in leaves if len(leave.pins) == 1]),
        "splits_left": Rate(sum(leave.left for leave in splits), racks),
        "splits_made": conversion(splits),
    }


def conversion(leaves: list[Leave]) -> Rate:
    return Rate(sum(leave.made for leave in leaves), sum(leave.tried for leave in leaves))
