"""One deal of the twenty cards, hidden ones and all, and the one or two balls that are played at it."""

from dataclasses import dataclass, replace
from typing import Self

from games.rules import PinSet
from games.solitaire.rules.deck import DECK, PlayingCard, shuffled
from games.solitaire.rules.moves import CardPlay, IllegalMove, Move
from games.solitaire.rules.rulesets import Counts, SolitaireRules
from games.solitaire.rules.visible import Pile, VisibleRack
from games.translation import gettext as _

NO_PINS = PinSet()


@dataclass(frozen=True, slots=True)
class CardRack:
    """One deal in play. Each pile has its top card first, and `out` has the cards that have left play.

    `balls` has the pins that each ended ball took, and `skipped` the cards for each ball that had no play.
    """

    rules: SolitaireRules
    pins: tuple[PlayingCard | None, ...]
    piles: tuple[tuple[PlayingCard, ...], ...]
    balls_left: int = 2
    balls: tuple[PinSet, ...] = ()
    felled_by_this_ball: PinSet = NO_PINS
    out: tuple[PlayingCard, ...] = ()
    shown: frozenset[PlayingCard] = frozenset()
    turned_up: int = 13
    skipped: tuple[VisibleRack, ...] = ()

    @classmethod
    def dealt(cls, rules: SolitaireRules, seed: str, frame: int, rack_in_frame: int, balls: int = 2) -> Self:
        return cls.laid_out(rules, shuffled(DECK, f"{seed}/{frame}/{rack_in_frame}"), balls)

    @classmethod
    def laid_out(cls, rules: SolitaireRules, cards: tuple[PlayingCard, ...], balls: int = 2) -> Self:
        """Lay out the cards in order: pins 1 to 10, and then each pile from its top."""
        return cls(rules, cards[:10], (cards[10:15], cards[15:18], cards[18:]), balls)._settled()

    @property
    def is_over(self) -> bool:
        return not self.balls_left

    @property
    def pinfall(self) -> tuple[int, ...]:
        return tuple(len(ball) for ball in self.balls)

    @property
    def seen(self) -> VisibleRack:
        piles = tuple(Pile(pile[0] if pile else None, len(pile)) for pile in self.piles)
        ball = len(self.balls) + (not self.is_over)
        return VisibleRack(self.rules, self.pins, piles, ball, self.balls_left, self.shown)

    def after(self, move: Move) -> Self:
        if self.is_over:
            raise IllegalMove("finished", _("The last ball has been played."))
        return (self._played(move) if isinstance(move, CardPlay) else self._ball_ended())._settled()

    def _played(self, play: CardPlay) -> Self:
        self.seen.check(play)
        counts = tuple(len(cards) - (pile == play.pile) for pile, cards in enumerate(self.piles, 1))
        return replace(
            self,
            pins=tuple(None if pin in play.pins else card for pin, card in enumerate(self.pins, 1)),
            out=(*self.out, *(card for pin in play.pins if (card := self.pins[pin - 1]))),
            felled_by_this_ball=self.felled_by_this_ball | play.pins,
        )._cut_to(counts)

    def _ball_ended(self) -> Self:
        rack = replace(
            self,
            balls=(*self.balls, self.felled_by_this_ball),
            felled_by_this_ball=NO_PINS,
            balls_left=self.balls_left - 1 if any(self.pins) else 0,
        )
        return rack if rack.is_over else rack._cut_to(self.rules.after_ball_one(self.seen.counts))

    def _cut_to(self, counts: Counts) -> Self:
        cuts = [(pile, len(pile) - count) for pile, count in zip(self.piles, counts, strict=True)]
        return replace(
            self,
            piles=tuple(pile[cut:] for pile, cut in cuts),
            out=(*self.out, *(card for pile, cut in cuts for card in pile[:cut])),
            turned_up=self.turned_up + sum(0 < cut < len(pile) for pile, cut in cuts),
        )

    def _settled(self) -> Self:
        rack = self
        while not rack.is_over and not rack.seen.has_a_play:
            if not rack.felled_by_this_ball:
                rack = replace(rack._looked_at(), skipped=(*rack.skipped, rack.seen))
            rack = rack._ball_ended()
        return rack._looked_at()

    def _looked_at(self) -> Self:
        """Mark the face-up cards as shown. One turned up and discarded within a move is never shown."""
        face_up = [*filter(None, self.pins), *(pile[0] for pile in self.piles if pile)]
        return replace(self, shown=self.shown.union(face_up))
