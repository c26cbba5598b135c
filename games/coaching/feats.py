"""Recognizes the balls that a page celebrates."""

from typing import Literal

from games.rules.boxes import SPARE, STRIKE
from games.rules.cards import Card

Feat = Literal["perfect", "turkey", "strike", "conversion"]


def feat_of(card: Card) -> Feat | None:
    """Name what the card's latest ball achieved. Only the third strike running is a turkey."""
    boxes = card.boxes
    if boxes[-1].mark == SPARE:
        return "conversion" if boxes[-2].is_split else None
    running = next((count for count, box in enumerate(reversed(boxes)) if box.mark != STRIKE), len(boxes))
    if running == len(boxes) and card.is_complete and not card.ruleset.is_roll_off:
        return "perfect"
    if running == 0:
        return None
    return "turkey" if running == 3 else "strike"
