"""The bots that bowl in tournaments. Each always has the same level, so that its name comes to mean one."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from games.bots import LEVELS
from games.rules import TEN_PIN

# By level, from the wildest to the steadiest.
_NICKNAMES = (
    "Gutter, Bumper, Wobble, Rental, Nacho, Dribble, Moonball, Poodle, Puffball, Creeper, Cherry, Foul Line, "
    "Open Frame",
    "Brooklyn, Sleeper, Bucket, Baby Split, Washout, Backup, Jukebox, Glow Ball, Rosin, Dodo, Lofty, "
    "Bedposts, Big Four",
    "Spare Time, Ten Pin, Mixer, Leadoff, Double, Tweener, Spinner, Kickback, Flat Ten, Dutch, Wall Shot, "
    "Ringer, Sandbag",
    "Turkey, Anchor, Cranker, Stroker, Messenger, Pocket, Backend, Breakpoint, Four Bagger, Clean Card, "
    "Deep Inside, Rev Rate, Big Hook",
    "Kingpin, Six Pack, Flush, Strike Out, Front Nine, Perfecto, Deadeye, Top Seed, Ten Back, Ice Water, "
    "Clutch, Laser, Metronome",
)


class Bot(NamedTuple):
    name: str
    level: int

    @property
    def average(self) -> int:
        """Its average at ten-pin."""
        return LEVELS[self.level].average_at(TEN_PIN)


CAST = tuple(
    Bot(f"{nickname} Bot", level)
    for level, nicknames in enumerate(_NICKNAMES, start=1)
    for nickname in nicknames.split(", ")
)


def choose_bots(levels: Iterable[int], seed: str) -> list[Bot]:
    """Choose a different bot for each of these levels. Once a level has none left, the nearest stands in."""
    free = Random(seed).sample(CAST, len(CAST))
    chosen = []
    for level in levels:
        distances = [abs(bot.level - level) for bot in free]
        chosen.append(free.pop(distances.index(min(distances))))
    return chosen
