"""Deliveries and racks for the physics tests to share."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from physics import MEASURES, PATTERNS, Delivery, Rack

PINS = range(1, 11)
SPOTS = {pin: (x, y) for pin, x, y in MEASURES["spots"]}

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def pins_in(leave):
    return {pin for pin in PINS if int(leave) >> (pin - 1) & 1}


def random_rows(count, *, speeds=(50, 95)):
    """Legal deliveries, each as likely as another, and the same ones every time."""
    least, most = [2, 2, speeds[0], 0], [78, 78, speeds[1], 50]
    notches = np.random.default_rng(300).integers(least, most, size=(count, 4), endpoint=True)
    return notches / [2, 2, 10, 0.5]


def straight_rows(speed=8.0):
    boards = np.arange(2, 79) / 2
    return np.array([[stance, target, speed, 0] for stance in boards for target in boards])


@st.composite
def deliveries(draw):
    """Aimed within a few boards of straight, so that most reach the pins."""
    stance = draw(st.integers(2, 78))
    target = draw(st.integers(max(2, stance - 16), min(78, stance + 4)))
    return Delivery.from_notches(stance, target, draw(st.integers(50, 95)), draw(st.integers(0, 50)))


@st.composite
def racks(draw):
    """Pins anywhere that one may stand: on their spots, at the deck's edges, or crowded until they touch."""
    rack = Rack.of()
    for pin in PINS:
        places = [st.just(SPOTS[pin]), st.tuples(st.integers(-527, 527), st.integers(18152, 19156))]
        for _, x, y in rack.pins[-1:]:
            places.append(st.sampled_from([(x + 120, y), (x, y + 120), (x - 85, y + 85)]))
        try:
            rack = Rack.from_json([*rack.as_json(), [pin, *draw(st.one_of(places))]])
        except ValueError:
            continue
    return rack


@st.composite
def lanes(draw):
    """Any pattern, laid for any seat, and fresh or worn."""
    pattern = PATTERNS[draw(st.sampled_from(sorted(PATTERNS)))]
    return pattern.lay("key", draw(st.integers(0, 99))).after(draw(st.lists(deliveries(), max_size=3)))
