"""Deliveries and racks for the physics tests to share."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from physics import CLASSIC, FULL_RACK, KITS, MEASURES, PATTERNS, Delivery, Rack, _core, arrivals, simulate

PINS = range(1, 11)
SPOTS = {pin: (x, y) for pin, x, y in MEASURES["spots"]}
BOARD_MM = 41.5 * 25.4 / 39
CANDLEPIN = KITS["candlepin"].patterns["classic"].typical
DUCKPIN = KITS["duckpin"].patterns["classic"].typical
EVERY_PATTERN = {
    f"{kit.name} {name}": pattern for kit in KITS.values() for name, pattern in kit.patterns.items()
}
# Costly tests run in full on these, and take a smaller sample of the rest.
EVERYDAY = ("classic", "house", "sport")
EVERYDAY_PATTERNS = {name: each for name, each in EVERY_PATTERN.items() if each.name in EVERYDAY}
TOURNAMENT_PATTERNS = {name: each for name, each in EVERY_PATTERN.items() if each.name not in EVERYDAY}
TOURNAMENT_LANES = [name for name in PATTERNS if name not in EVERYDAY]

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def pins_in(leave):
    return {pin for pin in PINS if int(leave) >> (pin - 1) & 1}


def track_of(lane):
    """How worn each foot (a row) of each board (a column) is, from 0 to 1."""
    return np.frombuffer(lane.worn, np.uint16).reshape(60, 39) / 65535


def random_rows(count, *, speeds=(50, 95)):
    """Legal deliveries, each as likely as another, and the same ones every time."""
    least, most = [2, 2, speeds[0], 0], [78, 78, speeds[1], 50]
    notches = np.random.default_rng(300).integers(least, most, size=(count, 4), endpoint=True)
    return notches / [2, 2, 10, 0.5]


def straight_rows(speed=8.0):
    boards = np.arange(2, 79) / 2
    return np.array([[stance, target, speed, 0] for stance in boards for target in boards])


def deliveries():
    """Most are aimed at a pin; the rest go anywhere, and often to the gutter."""
    return st.sampled_from([_aimed, _aimed, _aimed, _aimed, _stray]).flatmap(lambda kind: kind())


@st.composite
def _stray(draw):
    stance = draw(st.integers(2, 78))
    target = draw(st.integers(max(2, stance - 16), min(78, stance + 4)))
    return Delivery.from_notches(stance, target, draw(st.integers(50, 95)), draw(st.integers(0, 50)))


@st.composite
def _aimed(draw):
    """Over the target that comes nearest to hitting the pin, full or thin."""
    _, x_mm, _ = draw(st.sampled_from(draw(racks()).pins))
    board = 20 - (x_mm + draw(st.integers(-160, 160))) / BOARD_MM
    stance, _, speed, hook = draw(_stray()).row
    rows = [[stance, half_boards / 2, speed, hook] for half_boards in range(2, 79)]
    misses = np.nan_to_num(abs(arrivals(rows)[:, 0] - board), nan=np.inf)
    return Delivery(*rows[misses.argmin()])


def racks():
    """The one rack of an example, which its deliveries aim at."""
    return st.shared(_racks(), key="rack")


@st.composite
def _racks(draw):
    """Pins anywhere that one may stand: on their spots, at the deck's edges, or crowded until they touch."""
    rack = Rack.of()
    for pin in sorted(draw(st.permutations(PINS))[: draw(st.sampled_from(PINS))]):
        places = [st.just(SPOTS[pin]), st.tuples(st.integers(-527, 527), st.integers(18152, 19156))]
        for _, x, y in rack.pins[-1:]:
            places.append(st.sampled_from([(x + 120, y), (x, y + 120), (x - 85, y + 85)]))
        try:
            fuller = Rack.from_json([*rack.as_json(), [pin, *draw(st.one_of(places))]])
            _core.check_rack(CLASSIC, fuller.rows)
        except ValueError:
            continue
        rack = fuller
    return rack


@st.composite
def lanes(draw):
    """Any pattern, laid for any seat, and fresh or worn."""
    pattern = PATTERNS[draw(st.sampled_from(sorted(PATTERNS)))]
    return pattern.lay("key", draw(st.integers(0, 99))).after(draw(st.lists(deliveries(), max_size=3)))


@st.composite
def _straight(draw):
    """From any stance to any board at the head pin, which is two and a half times as far as the arrows."""
    stance, board = draw(st.integers(2, 78)), draw(st.integers(4, 76))
    target = round(stance + (board - stance) / 2.5)
    return Delivery.from_notches(stance, target, draw(st.integers(50, 95)), draw(st.integers(0, 10)))


@st.composite
def small_balls(draw, kits=("candlepin", "duckpin")):
    """A delivery, a rack and a lane: the first, second or third ball at a full rack or a crowded one."""
    patterns = KITS[draw(st.sampled_from(kits))].patterns
    lane = patterns[draw(st.sampled_from(sorted(patterns)))].lay("key", draw(st.integers(0, 9)))
    rack = draw(st.just(FULL_RACK) | racks())
    for _ in range(draw(st.sampled_from([1, 2, 0]))):
        outcome = simulate(draw(_straight()), rack, lane)
        rack, lane = outcome.rack, outcome.lane
    return draw(_straight()), rack, lane


def any_balls():
    """A delivery, a rack and a lane of any kit."""
    return st.tuples(deliveries(), racks(), lanes()) | small_balls() | small_balls(["candlepin"])
