"""Strike, spare and leave statistics. They are stored as counts, which add up from game to game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import zip_longest

from games.ratings.schemas import LeaveState, RateState
from games.rules import Card, PinSet, Ruleset
from games.rules.boxes import SPARE, STRIKE


def count_card(card: Card, standing: Iterable[PinSet]) -> dict[str, int]:
    """Count a card's fresh racks and what became of them, given the pins that each ball left standing."""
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


def leaves_in(counts: Mapping[str, int], ruleset: Ruleset) -> list[LeaveState]:
    """Every leave that the counts hold, the commonest first."""
    leaves = [PinSet(int(key.removeprefix("left "))) for key in counts if key.startswith("left ")]
    return [
        {
            "pins": list(pins),
            "is_split": ruleset.is_split(pins),
            "left": counts[f"left {pins.bits}"],
            "tried": counts.get(f"tried {pins.bits}", 0),
            "made": counts.get(f"made {pins.bits}", 0),
        }
        for pins in sorted(leaves, key=lambda pins: (-counts[f"left {pins.bits}"], pins.bits))
    ]


def rates_in(counts: Mapping[str, int], leaves: list[LeaveState]) -> dict[str, RateState]:
    racks = counts.get("racks", 0)
    splits = [leave for leave in leaves if leave["is_split"]]
    return {
        "strikes": _rate(counts.get("strikes", 0), racks),
        "spares": _conversion_rate(leaves),
        "single_pins": _conversion_rate([leave for leave in leaves if len(leave["pins"]) == 1]),
        "splits_left": _rate(sum(leave["left"] for leave in splits), racks),
        "splits_made": _conversion_rate(splits),
    }


def _conversion_rate(leaves: list[LeaveState]) -> RateState:
    return _rate(sum(leave["made"] for leave in leaves), sum(leave["tried"] for leave in leaves))


def _rate(made: int, chances: int) -> RateState:
    return {"made": made, "chances": chances, "percent": round(100 * made / chances, 1) if chances else None}
