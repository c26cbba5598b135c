"""Prints which core this is, and then what it makes of the pinned deliveries and of generated racks."""

from hashlib import sha256

from hypothesis import given

from physics import PATTERNS, _core, simulate, simulate_many
from tests.physics.digest import digest, told
from tests.physics.samples import deliveries, lanes, quickly, racks


@quickly
@given(deliveries(), racks(), lanes())
def print_generated(delivery, rack, lane):
    outcome = simulate(delivery, rack, lane)
    print(delivery, rack, sha256(told(outcome)).hexdigest(), simulate_many([delivery.row], rack, lane))


if __name__ == "__main__":
    print(_core.__file__)
    for pattern in PATTERNS.values():
        print(pattern.name, digest(pattern, threads=2))
    print_generated()
