"""What differs from one kind of bowling to another, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from games.rules.layouts import TRIANGLE, VEE, Layout
from games.rules.pins import PinSet


@dataclass(frozen=True, slots=True)
class Bonus:
    """What a mark earns on top of its own pins. In the last frame, the next balls are fill balls."""

    next_balls: int = 0
    points: int = 0
    first_ball_again: bool = False


NO_BONUS = Bonus()


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruleset:
    """The scoring rules of one kind of bowling.

    `strike_count` is the least that a first ball at a fresh rack must count to be a strike.
    Where there is a `foul_penalty`, a fouled ball's pins count, and that much comes off the game.
    """

    name: str
    layout: Layout = field(repr=False)
    frames: int
    balls_a_frame: int
    dead_wood_stays: bool
    strike_count: int
    strike_bonus: Bonus
    spare_bonus: Bonus
    foul_penalty: int = 0

    def __post_init__(self) -> None:
        if self.frames < 1 or self.balls_a_frame not in (1, 2, 3):
            raise ValueError("A game has at least one frame, of one to three balls.")

    @property
    def pins(self) -> PinSet:
        return self.layout.pins

    @property
    def perfect_score(self) -> int:
        """The most that a game can score: a strike with every ball."""
        bonus = self.strike_bonus
        racks = 1 + bonus.next_balls + bonus.first_ball_again
        return self.frames * (racks * self.layout.full_worth + bonus.points)

    @property
    def is_roll_off(self) -> bool:
        """Whether the whole game is one ball."""
        return self.frames == self.balls_a_frame == 1 and not self.strike_bonus.next_balls

    def as_roll_off(self) -> "Ruleset":
        """Make the rules of a roll-off: one ball at a full rack, which scores just its own pins."""
        return replace(self, frames=1, balls_a_frame=1, strike_bonus=NO_BONUS, spare_bonus=NO_BONUS)

    def is_split(self, leave: PinSet) -> bool:
        return self.layout.is_split(leave)


TEN_PIN = Ruleset(
    name="ten-pin",
    layout=TRIANGLE,
    frames=10,
    balls_a_frame=2,
    dead_wood_stays=False,
    strike_count=10,
    strike_bonus=Bonus(next_balls=2),
    spare_bonus=Bonus(next_balls=1),
)
CANDLEPIN = replace(TEN_PIN, name="candlepin", balls_a_frame=3, dead_wood_stays=True)
DUCKPIN = replace(TEN_PIN, name="duckpin", balls_a_frame=3)
FIVE_PIN = replace(DUCKPIN, name="five-pin", layout=VEE, strike_count=15, foul_penalty=15)
NO_TAP = replace(TEN_PIN, name="no-tap", strike_count=9)
WORLD = replace(
    TEN_PIN, name="world", strike_bonus=Bonus(points=20), spare_bonus=Bonus(first_ball_again=True)
)

RULESETS: Mapping[str, Ruleset] = MappingProxyType(
    {ruleset.name: ruleset for ruleset in (TEN_PIN, CANDLEPIN, DUCKPIN, FIVE_PIN, NO_TAP, WORLD)}
)
