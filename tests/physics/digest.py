"""One hash of everything that the engine says about thousands of deliveries."""

import json
from hashlib import sha256

import numpy as np

from benchmarks.engine.deliveries import scattered
from physics import FULL_RACK, Delivery, Hand, arrivals, simulate, simulate_many
from tests.physics.samples import track_of

BALLS_A_GAME = 20


def told(outcome):
    """All of it, spelled the same on any machine."""
    facts = [
        outcome.rack.as_json(),
        outcome.recording,
        outcome.arrival and [each + 0.0 for each in outcome.arrival],
    ]
    return json.dumps(facts).encode() + track_of(outcome.lane).astype("<f8").tobytes()


def digest(pattern, threads=1, seats=100, hand=Hand.RIGHT):
    """Each seat bowls twenty balls, and then a batch is bowled on the last one's lane."""
    sha, rows = sha256(), scattered(200 * seats)
    on_the_lane = rows[~np.isnan(arrivals(rows, pattern.typical)[:, 0])]
    balls = np.concatenate([rows[: 2 * seats], on_the_lane[: 18 * seats]])
    for seat, game in enumerate(balls.reshape(-1, BALLS_A_GAME, 4)):
        lane, rack = pattern.lay("digest", seat).for_hand(hand), FULL_RACK
        for ball, row in enumerate(game):
            outcome = simulate(Delivery(*row), rack, lane)
            sha.update(told(outcome))
            lane, rack = outcome.lane, FULL_RACK if ball % 2 else outcome.rack
    sha.update(simulate_many(rows, lane=lane, threads=threads).astype("<u2").tobytes())
    sha.update((np.nan_to_num(arrivals(rows, lane, threads=threads)) + 0.0).astype("<f8").tobytes())
    return sha.hexdigest()[:16]


def brief_digests(pattern):
    """A right-hander's and a left-hander's. A pattern that is only new figures needs few balls to pin it."""
    return " ".join(digest(pattern, seats=4, hand=hand) for hand in (Hand.RIGHT, Hand.LEFT))
