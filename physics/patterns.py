"""The oil patterns that a table may ask for, and how each seat's own lane is laid from one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import pairwise
from struct import unpack_from
from types import MappingProxyType

from physics.delivery import BOARDS
from physics.lanes import CLASSIC, FOOT_M, Lane, Oil, Wear


@dataclass(frozen=True, slots=True)
class Leeway:
    """How far either way from the typical lane a seat's own may be laid."""

    length_m: float = 0
    wear_share: float = 0
    tilt_m_s2: float = 0


@dataclass(frozen=True, slots=True)
class Pattern:
    """A named oil pattern. Each seat's own lane is a slight variation of its typical one."""

    typical: Lane  # the middle of the bounds: all that a bot or a page may know
    leeway: Leeway

    @property
    def name(self) -> str:
        return self.typical.name

    @property
    def wears(self) -> bool:
        return self.typical.wears

    @property
    def outline(self) -> list[list[int]]:
        """Each board, and how many millimetres down it the typical oil lies before it tapers off."""
        ends_m = self.typical.grip.oil_ends_m
        return [
            [board, round(max(0, ends_m - short_m) * 1000)]
            for board, short_m in enumerate(self.typical.oil.short_m, start=1)
        ]

    def lay(self, key: str, seat: int) -> Lane:
        """Lay that seat's fresh lane. Nobody can work it out without the key."""
        digest = sha256(f"{seat}:{key}".encode()).digest()
        length, wear, tilt = (draw / 2**31 for draw in unpack_from(">3i", digest))
        lane, leeway = self.typical, self.leeway
        return replace(
            lane,
            grip=replace(
                lane.grip,
                oil_ends_m=lane.grip.oil_ends_m + length * leeway.length_m,
                tilt_m_s2=lane.grip.tilt_m_s2 + tilt * leeway.tilt_m_s2,
            ),
            wear=replace(lane.wear, share=lane.wear.share + wear * leeway.wear_share),
        )


def _crown(dry_boards: int, short_m: float) -> Oil:
    """Oil that shortens evenly over the outside boards, by so much at each edge."""
    outside = [max(0, 1 - min(board, BOARDS - 1 - board) / dry_boards) for board in range(BOARDS)]
    return Oil(short_m=tuple(share * short_m for share in outside))


def _shaped(*ends_ft: tuple[int, float]) -> tuple[float, Oil]:
    """Join these boards' lengths with straight lines. Return the longest, and each board's shortfall."""
    lengths_ft = [
        near_ft + (far_ft - near_ft) * (board - near) / (far - near)
        for (near, near_ft), (far, far_ft) in pairwise(ends_ft)
        for board in range(near, far)
    ] + [ends_ft[-1][1]]
    longest_ft = max(lengths_ft)
    return longest_ft * FOOT_M, Oil(short_m=tuple((longest_ft - each) * FOOT_M for each in lengths_ft))


_WEAR = Wear(share=0.035, reach_boards=3, friction=0.02, pull_m_s2=0.065)
# Mostly tilt, which no ball escapes: a fast one with little hook hardly feels the oil's length.
_LEEWAY = Leeway(length_m=1.25 * FOOT_M, wear_share=0.01, tilt_m_s2=0.03)


@dataclass(frozen=True, slots=True)
class _Recipe:
    """How to oil a lane for any kit. `ends_ft` is where the full oil ends, on some boards from 1 to 39."""

    name: str
    ends_ft: tuple[tuple[int, float], ...]
    oiled_friction: float = CLASSIC.grip.oiled_friction
    dry_friction: float = CLASSIC.grip.dry_friction
    wear: Wear = _WEAR
    leeway: Leeway = _LEEWAY

    def on(self, classic: Lane) -> Pattern:
        oil_ends_m, oil = _shaped(*self.ends_ft)
        grip = replace(
            classic.grip,
            oiled_friction=self.oiled_friction,
            dry_friction=self.dry_friction,
            oil_ends_m=oil_ends_m,
        )
        return Pattern(replace(classic, name=self.name, grip=grip, oil=oil, wear=self.wear), self.leeway)


# A line has room where the oil shortens toward the bowler's own gutter, as it does at the edge of `house`.
_RECIPES = (
    _Recipe("short", ((1, 18), (11, 26), (29, 26), (39, 18))),
    _Recipe("long", ((1, 40), (11, 37), (19, 43), (21, 43), (29, 37), (39, 40))),
    _Recipe(
        "dry",
        ((1, 23), (9, 23), (18, 31), (22, 31), (31, 23), (39, 23)),
        oiled_friction=0.022,
        wear=Wear(share=0.05, reach_boards=3, friction=0.025, pull_m_s2=0.045),
    ),
    _Recipe(
        "heavy",
        ((1, 30), (6, 30), (15, 36), (25, 36), (34, 30), (39, 30)),
        oiled_friction=0.004,
        dry_friction=0.11,
    ),
    _Recipe("reverse", ((1, 42), (14, 29), (26, 29), (39, 42))),
    _Recipe(
        "badlands",
        ((1, 38), (6, 32), (8, 34), (13, 30), (15, 33), (19, 30), (24, 37), (28, 31), (33, 36), (39, 32)),
        dry_friction=0.15,
        wear=Wear(share=0.07, reach_boards=2, friction=0.04, pull_m_s2=0.06),
        leeway=Leeway(length_m=2.5 * FOOT_M, wear_share=0.035, tilt_m_s2=0.03),
    ),
)


def patterns_of(classic: Lane) -> Mapping[str, Pattern]:
    """Build every pattern for the ball and pins of that lane."""
    # Dry edges bring back a ball that is missed wide, and the long middle holds one that is pulled.
    house = replace(
        classic,
        name="house",
        grip=replace(classic.grip, oil_ends_m=31.75 * FOOT_M),
        oil=_crown(10, short_m=3 * FOOT_M),
        wear=_WEAR,
    )
    sport = replace(classic, name="sport", wear=_WEAR)
    patterns = [Pattern(classic, Leeway()), Pattern(house, _LEEWAY), Pattern(sport, _LEEWAY)]
    patterns += [recipe.on(classic) for recipe in _RECIPES]
    return MappingProxyType({pattern.name: pattern for pattern in patterns})


PATTERNS = patterns_of(CLASSIC)
