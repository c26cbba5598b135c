"""How a paper card is ruled."""

from games.rules import Ruleset


def boxes_of(ruleset: Ruleset) -> list[int]:
    """A box for each ball that a frame can have. The last frame has room for its fill balls."""
    last = max(ruleset.balls_a_frame, 1 + ruleset.strike_bonus.next_balls, 2 + ruleset.spare_bonus.next_balls)
    return [ruleset.balls_a_frame] * (ruleset.frames - 1) + [last]
