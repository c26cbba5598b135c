"""Prints which core this is, and then what it makes of the pinned deliveries and of generated racks."""

from hashlib import sha256

from hypothesis import given

from physics import _core, simulate, simulate_many
from tests.physics.digest import brief_digests, digest, told
from tests.physics.samples import EVERYDAY_PATTERNS, TOURNAMENT_PATTERNS, any_balls, quickly


@quickly
@given(any_balls())
def print_generated(ball):
    delivery, rack, lane = ball
    outcome = simulate(delivery, rack, lane)
    print(delivery, rack, sha256(told(outcome)).hexdigest(), simulate_many([delivery.row], rack, lane))


if __name__ == "__main__":
    print(_core.__file__)
    for name, pattern in EVERYDAY_PATTERNS.items():
        print(name, digest(pattern, threads=2))
    for name, pattern in TOURNAMENT_PATTERNS.items():
        print(name, brief_digests(pattern))
    print_generated()
