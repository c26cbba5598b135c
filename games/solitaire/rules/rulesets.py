"""The two published versions of the game, and the rules in which they differ."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import TypeAlias

from games.solitaire.rules.triangle import ALL_PINS, BACK_ROW, FIVE_PIN, beside, touch
from games.translation import gettext_noop

Counts: TypeAlias = tuple[int, ...]
"""How many cards each pile has left."""
Violation: TypeAlias = tuple[str, str]
"""The code of an IllegalMove, and its text before translation."""


@dataclass(frozen=True, slots=True, eq=False)
class SolitaireRules:
    """One version of the game: the three rules in which the versions differ."""

    name: str
    usable_piles: Callable[[int, Counts], tuple[int, ...]]
    """Lists the piles, counted from 1, that this ball of the rack may play from."""
    violation: Callable[[int, int], Violation | None]
    """Given the fallen pins and a play's pins, names any rule that it breaks, apart from its sum."""
    after_ball_one: Callable[[Counts], Counts]


@cache
def groups(rules: SolitaireRules, standing: int) -> tuple[int, ...]:
    """Every set of pins that one card of the right value could take, the largest first."""
    allowed = []
    pins = standing
    while pins:
        if not rules.violation(ALL_PINS ^ standing, pins):
            allowed.append(pins)
        pins = (pins - 1) & standing
    return tuple(sorted(allowed, key=int.bit_count, reverse=True))


def _any_pile(ball: int, counts: Counts) -> tuple[int, ...]:
    return tuple(pile for pile, count in enumerate(counts, 1) if count)


def _own_pile_then_third(ball: int, counts: Counts) -> tuple[int, ...]:
    return tuple(pile for pile in (ball, 3) if counts[pile - 1])[:1]


def _sackson_violation(fallen: int, pins: int) -> Violation | None:
    if pins.bit_count() > 3:
        return "too_many_pins", gettext_noop("One card takes three pins at most.")
    if not touch(pins):
        return "pins_apart", gettext_noop("The pins in a play must touch each other.")
    if not fallen and pins & BACK_ROW:
        return "shielded_pin", gettext_noop("The back row is shielded until a pin is down.")
    if not fallen and pins == FIVE_PIN:
        return "shielded_pin", gettext_noop("Pin 5 is shielded: it cannot be the first to fall by itself.")
    if fallen and not beside(fallen) & pins:
        return "shielded_pin", gettext_noop("That play is shielded: it must touch the spot of a fallen pin.")
    return None


def _pile_by_pile_violation(fallen: int, pins: int) -> Violation | None:
    if pins & FIVE_PIN and not beside(FIVE_PIN) & (fallen | pins):
        return "shielded_pin", gettext_noop(
            "Pin 5 is shielded: it falls only with a neighbour, or after one."
        )
    return None


def _discard_every_top(counts: Counts) -> Counts:
    return tuple(max(count - 1, 0) for count in counts)


def _set_first_pile_aside(counts: Counts) -> Counts:
    return (0, *counts[1:])


SACKSON = SolitaireRules("sackson", _any_pile, _sackson_violation, _discard_every_top)
PILE_BY_PILE = SolitaireRules(
    "pile-by-pile", _own_pile_then_third, _pile_by_pile_violation, _set_first_pile_aside
)
RULES: Mapping[str, SolitaireRules] = MappingProxyType(
    {rules.name: rules for rules in (SACKSON, PILE_BY_PILE)}
)
