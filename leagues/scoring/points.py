"""Who takes one point. Points are counted in halves, since a tie splits them."""

from fractions import Fraction
from typing import NamedTuple

from leagues.scoring.sides import Effort


class Share(NamedTuple):
    """What came of a stake for one side, in half points."""

    won: int = 0
    lost: int = 0
    unearned: int = 0


def share_of(stake: int, ours: Effort, theirs: Effort | None) -> Share:
    """With no `theirs`, a bye."""
    if ours.forfeits:
        return Share(lost=2 * stake)
    if theirs is None or theirs.forfeits:
        return Share(won=2 * stake) if ours.total >= ours.target else Share(unearned=2 * stake)
    lead = ours.total - theirs.total
    if lead == 0:
        return Share(won=stake, lost=stake)
    return Share(won=2 * stake) if lead > 0 else Share(lost=2 * stake)


def written(points: Fraction) -> str:
    """As a sheet prints them: 2½. Points that a league brought with it may have other tenths."""
    whole, rest = divmod(points.numerator, points.denominator)
    if points.denominator == 2:
        return f"{whole or ''}½"
    return f"{whole}.{rest * 10 // points.denominator}" if rest else str(whole)
