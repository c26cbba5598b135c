"""Where the two published descriptions of the game differ."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import TypeAlias

from games.solitaire.rules.triangle import ALL_PINS, BACK_ROW, FIVE_PIN, beside, touch

Counts: TypeAlias = tuple[int, ...]
"""How many cards each pile has left."""
Objection: TypeAlias = tuple[str, str]
"""The code and the words of an IllegalMove."""


@dataclass(frozen=True, slots=True, eq=False)
class SolitaireRules:
    name: str
    usable_piles: Callable[[int, Counts], tuple[int, ...]]
    """Given the ball at this rack. Piles count from 1."""
    objection: Callable[[int, int], Objection | None]
    """Given the fallen pins and the standing pins of a play, whatever they add up to."""
    after_ball_one: Callable[[Counts], Counts]


@cache
def groups(rules: SolitaireRules, standing: int) -> tuple[int, ...]:
    """Every set of pins that one card of the right value could take, the largest first."""
    allowed = []
    pins = standing
    while pins:
        if not rules.objection(ALL_PINS ^ standing, pins):
            allowed.append(pins)
        pins = (pins - 1) & standing
    return tuple(sorted(allowed, key=int.bit_count, reverse=True))


def _any_pile(ball: int, counts: Counts) -> tuple[int, ...]:
    return tuple(pile for pile, count in enumerate(counts, 1) if count)


def _own_pile_then_third(ball: int, counts: Counts) -> tuple[int, ...]:
    return tuple(pile for pile in (ball, 3) if counts[pile - 1])[:1]


def _sackson_objection(fallen: int, pins: int) -> Objection | None:
    if pins.bit_count() > 3:
        return "too_many_pins", "One card takes three pins at most."
    if not touch(pins):
        return "pins_apart", "The pins in a play must touch each other."
    if not fallen and pins & BACK_ROW:
        return "shielded_pin", "The back row is shielded until a pin is down."
    if not fallen and pins == FIVE_PIN:
        return "shielded_pin", "Pin 5 is shielded: it cannot be the first to fall by itself."
    if fallen and not beside(fallen) & pins:
        return "shielded_pin", "That play is shielded: it must touch the spot of a fallen pin."
    return None


def _pile_by_pile_objection(fallen: int, pins: int) -> Objection | None:
    if pins & FIVE_PIN and not beside(FIVE_PIN) & (fallen | pins):
        return "shielded_pin", "Pin 5 is shielded: it falls only with a neighbour, or after one."
    return None


def _discard_every_top(counts: Counts) -> Counts:
    return tuple(max(count - 1, 0) for count in counts)


def _set_first_pile_aside(counts: Counts) -> Counts:
    return (0, *counts[1:])


SACKSON = SolitaireRules("sackson", _any_pile, _sackson_objection, _discard_every_top)
PILE_BY_PILE = SolitaireRules(
    "pile-by-pile", _own_pile_then_third, _pile_by_pile_objection, _set_first_pile_aside
)
RULES: Mapping[str, SolitaireRules] = MappingProxyType(
    {rules.name: rules for rules in (SACKSON, PILE_BY_PILE)}
)
