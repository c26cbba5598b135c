"""A rack as the player sees it. Whether a play is allowed is decided from this alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.rules import PinSet
from games.solitaire.rules.deck import PlayingCard
from games.solitaire.rules.moves import CardPlay, IllegalMove
from games.solitaire.rules.rulesets import Counts, SolitaireRules, groups
from games.solitaire.rules.triangle import ALL_PINS
from games.translation import gettext as _


class Pile(NamedTuple):
    top: PlayingCard | None
    count: int  # type: ignore[assignment]  # The game's word for it, though it hides tuple.count.


@dataclass(frozen=True, slots=True)
class VisibleRack:
    """The face-up cards of a rack. `shown` is every card that this rack has shown so far.

    `ball` counts from 1 at this rack, and `balls_left` includes it.
    """

    rules: SolitaireRules
    pins: tuple[PlayingCard | None, ...]
    piles: tuple[Pile, ...]
    ball: int
    balls_left: int
    shown: frozenset[PlayingCard]

    @property
    def standing(self) -> PinSet:
        return PinSet(sum(1 << index for index, card in enumerate(self.pins) if card))

    @property
    def counts(self) -> Counts:
        return tuple(pile.count for pile in self.piles)

    @property
    def usable_piles(self) -> tuple[int, ...]:
        return self.rules.usable_piles(self.ball, self.counts) if self.balls_left else ()

    def sum_of(self, pins: PinSet) -> int:
        """Add up these pins. A fallen pin counts nothing."""
        return sum(card.value for index, card in enumerate(self.pins) if card and pins.bits >> index & 1)

    def last_digits(self) -> list[int]:
        """List the last digit of the sum of every set of pins, indexed by the set's bits."""
        sums = [0]
        for card in self.pins:
            sums += [(total + card.value) % 10 for total in sums] if card else sums
        return sums

    def plays(self) -> tuple[CardPlay, ...]:
        return tuple(self._plays())

    @property
    def has_a_play(self) -> bool:
        return any(self._plays())

    def check(self, play: CardPlay) -> None:
        """Raises IllegalMove, naming the first rule that stops this play."""
        card = self._ball_card(play.pile)
        if not play.pins:
            raise IllegalMove("no_pins", _("A play takes at least one pin."))
        if play.pins.bits > ALL_PINS:
            raise IllegalMove("no_such_pin", _("The pins are numbered from 1 to 10."))
        if fallen := play.pins - self.standing:
            raise IllegalMove("fallen_pin", _("Pin %d is already down.") % min(fallen))
        if violation := self.rules.violation(ALL_PINS ^ self.standing.bits, play.pins.bits):
            code, rule = violation
            raise IllegalMove(code, _(rule))
        if (total := self.sum_of(play.pins)) % 10 != card.value % 10:
            rule = _("That adds up to %(sum)d, and this card needs a sum that ends in %(digit)d.")
            raise IllegalMove("wrong_sum", rule % {"sum": total, "digit": card.value % 10})

    def _ball_card(self, pile: int) -> PlayingCard:
        if not 1 <= pile <= len(self.piles):
            raise IllegalMove("no_such_pile", _("The piles are numbered from 1 to 3."))
        if (card := self.piles[pile - 1].top) is None:
            raise IllegalMove("empty_pile", _("Pile %d is empty.") % pile)
        if pile not in self.usable_piles:
            raise IllegalMove("wrong_pile", _("This ball plays down pile %d, and then pile 3.") % self.ball)
        return card

    def _plays(self) -> Iterator[CardPlay]:
        digits = self.last_digits()
        for pile in self.usable_piles:
            digit = self._ball_card(pile).value % 10
            for pins in groups(self.rules, self.standing.bits):
                if digits[pins] == digit:
                    yield CardPlay(pile, PinSet(pins))
