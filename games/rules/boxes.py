"""Scores one ball for its box on the card: its count, its mark, and whether it left a split."""

from typing import NamedTuple

from games.rules.balls import Ball
from games.rules.layouts import Layout
from games.rules.pins import PinSet
from games.rules.rulesets import Ruleset
from games.translation import gettext as _

STRIKE = "X"
SPARE = "/"
MISS = "-"
FOUL = "F"

_NO_PINS = PinSet()


class ImpossibleBall(Exception):
    """The standing pins do not allow this ball. The frame raises it again as an IllegalBall."""


class Deck(NamedTuple):
    """The pins that a ball faces. `standing` is None after a ball that was reported only as a count."""

    standing: PinSet | None
    worth: int
    earlier_counts: tuple[int, ...]

    @classmethod
    def fresh(cls, layout: Layout) -> "Deck":
        return cls(layout.pins, layout.full_worth, ())

    @property
    def is_fresh(self) -> bool:
        return not self.earlier_counts

    @property
    def next_ball(self) -> int:
        return len(self.earlier_counts) + 1


class Box(NamedTuple):
    """A scored ball. `ball_at_rack` is 1 at a fresh rack, whichever ball of its frame that is."""

    points: int
    mark: str
    is_split: bool
    ball_at_rack: int
    is_penalized: bool = False


def score_ball(ruleset: Ruleset, deck: Deck, ball: Ball) -> tuple[Box, Deck]:
    """Return the ball's box, and the pins that it left."""
    if ball.is_penalized and not ruleset.foul_penalty:
        raise ImpossibleBall(_("a foul counts no pins in %s; write F") % ruleset.name)
    layout = ruleset.layout
    ball_at_rack = deck.next_ball
    if isinstance(ball.fell, PinSet):
        count, leave = _knock(layout, deck, ball.fell)
        is_split = ball_at_rack == 1 and leave is not None and layout.is_split(leave)
    else:
        count, leave = _count(layout, deck, ball.fell)
        is_split = ball.is_split
        if is_split:
            _check_split(layout, deck, count)
    if ball_at_rack == 1 and count >= ruleset.strike_count:
        count, leave, is_split = deck.worth, _NO_PINS, False
    left = Deck(leave, deck.worth - count, (*deck.earlier_counts, count))
    mark = FOUL if ball.is_foul else _mark(count, ball_at_rack, left)
    return Box(count, mark, is_split, ball_at_rack, ball.is_penalized), left


def _knock(layout: Layout, deck: Deck, fell: PinSet) -> tuple[int, PinSet | None]:
    standing = layout.pins if deck.standing is None else deck.standing
    if not fell <= standing:
        raise ImpossibleBall(_("the %s was not standing") % (fell - standing))
    if deck.standing is None:
        return _count(layout, deck, layout.worth(fell))
    return layout.worth(fell), standing - fell


def _count(layout: Layout, deck: Deck, count: int) -> tuple[int, PinSet | None]:
    if type(count) is not int or count < 0:
        raise ImpossibleBall(_("a count is a whole number of pins, not %s") % repr(count))
    if count > deck.worth:
        reason = _("%(count)d is more than the %(standing)d standing")
        raise ImpossibleBall(reason % {"count": count, "standing": deck.worth})
    if deck.standing is None:
        is_possible = layout.can_count(layout.pins, (*deck.earlier_counts, count))
    else:
        is_possible = layout.can_count(deck.standing, (count,))
    if not is_possible:
        raise ImpossibleBall(_("no pins that were standing add up to %d") % count)
    return count, deck.standing if count == 0 else None


def _check_split(layout: Layout, deck: Deck, count: int) -> None:
    if not deck.is_fresh:
        raise ImpossibleBall(_("only the first ball at a rack can leave a split"))
    if not layout.can_split(count):
        raise ImpossibleBall(_("a count of %d cannot leave a split") % count)


def _mark(count: int, ball_at_rack: int, left: Deck) -> str:
    if left.worth == 0 and ball_at_rack <= 2:
        return STRIKE if ball_at_rack == 1 else SPARE
    return str(count) if count else MISS
