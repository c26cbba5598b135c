"""Checks a lane against what a bowler expects of a real one, such as how often a pocket hit strikes."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from benchmarks.engine.deliveries import scattered, sweep
from benchmarks.support.cli import Finding
from games.rules import TEN_PIN, PinSet
from physics import FULL_RACK, STARTING_LINE, Delivery, Lane, Rack, arrivals, simulate_many

STRIKE = 0
POCKET = (16.5, 18.5)
ENTRY_M_S = (6.5, 7.7)
BAND_DEG = 0.5


def _leave(*pins: int) -> int:
    return PinSet.of(*pins).bits


def _between(subject: str, share: float, least: float, most: float) -> Finding:
    return Finding(subject, f"{least * 100:g} to {most:.0%}", f"{share:.1%}", least <= share <= most)


class Hits:
    """The leaves of every delivery, among `count`, that arrives near the head pin at a usual speed."""

    def __init__(self, lane: Lane, count: int) -> None:
        kept = []
        for rows in sweep(count):
            arrived = arrivals(rows, lane)
            board, angle, speed = arrived.T
            usual = (speed >= ENTRY_M_S[0]) & (speed <= ENTRY_M_S[1])
            near = usual & (abs(board - 18) < 3.5) & (angle >= -BAND_DEG) & (angle < 6)
            kept.append(np.column_stack([rows[near], arrived[near]]))
        self.rows, arrived = np.hsplit(np.concatenate(kept), [4])
        self.board, self.angle_deg, _ = arrived.T
        self.leaves = simulate_many(self.rows, lane=lane)

    def on(self, boards: tuple[float, float], angles_deg: tuple[float, float] = (0, 5)) -> NDArray[np.uint16]:
        """Return the leaves from those boards, with equally many from each half degree of entry angle."""
        there = (self.board >= boards[0]) & (self.board < boards[1])
        band = np.floor(self.angle_deg / BAND_DEG) * BAND_DEG
        bands = [self.leaves[there & (band == least)] for least in np.arange(*angles_deg, BAND_DEG)]
        fewest = min(map(len, bands))
        return np.concatenate([leaves[:fewest] for leaves in bands])

    def strikes_on(self, board: float, angles_deg: tuple[float, float] = (0, 5)) -> float:
        """Return the share of hits within a quarter of a board that strike."""
        return _share(self.on((board - 0.25, board + 0.25), angles_deg), STRIKE)


def _share(leaves: NDArray[np.uint16], leave: int) -> float:
    return float(np.mean(leaves == leave))


def of_the_starting_line(lane: Lane) -> Iterator[Finding]:
    angles = []
    for speed in (7.5, 8.0, 8.5):
        board, angle, _ = arrivals([[21, 10, speed, hook] for hook in range(0, 101, 2)], lane).T
        best = np.nanargmin(abs(board - 17.5))
        angles.append(angle[best] if POCKET[0] <= board[best] <= POCKET[1] else np.nan)
    yield Finding(
        "21 to 10 enters the pocket at 7.5, 8 and 8.5 m/s",
        "3 to 6°",
        ", ".join(f"{angle:.1f}°" for angle in angles),
        all(3 <= angle <= 6 for angle in angles),
    )
    around = product(*[(notch - 1, notch, notch + 1) for notch in STARTING_LINE.notches])
    leaves = simulate_many([Delivery.from_notches(*notches).row for notches in around], lane=lane)
    yield _between("strikes within a notch of the starting line", _share(leaves, STRIKE), 0.4, 0.6)


def of_the_pocket(hits: Hits) -> Iterator[Finding]:
    hooking = _share(hits.on(POCKET, (3.5, 6)), STRIKE)
    straight = _share(hits.on(POCKET, (-BAND_DEG, BAND_DEG)), STRIKE)
    yield _between("strikes in the pocket at 3.5 to 6°", hooking, 0.7, 0.9)
    yield Finding("the same at 0°", "25 points fewer", f"{straight:.1%}", straight <= hooking - 0.25)

    rates = [hits.strikes_on(half_boards / 2) for half_boards in range(30, 39)]
    best = int(np.argmax(rates))
    falls_away = rates[:best] == sorted(rates[:best]) and rates[best:] == sorted(rates[best:], reverse=True)
    yield Finding(
        "strikes on boards 15, 15.5 ... 19",
        "no hole",
        ", ".join(f"{rate * 100:.0f}" for rate in rates) + "%",
        falls_away and 0 < best < len(rates) - 1,
    )

    leaves = hits.on(POCKET)
    ((commonest, _),) = Counter(leaves[leaves != STRIKE].tolist()).most_common(1)
    pins = "-".join(str(pin) for pin in sorted(FULL_RACK.standing) if commonest & _leave(pin))
    measured = f"the {pins}, {_share(leaves, commonest):.1%}"
    yield Finding("commonest leave from the pocket", "the 10", measured, commonest == _leave(10))

    alone = [_share(hits.on((15.5, 19.5)), _leave(pin)) for pin in (4, 7, 8, 9)]
    subject = "the 4, 7, 8 and 9 left alone from boards 15.5 to 19.5"
    yield Finding(subject, "1% or more each", _listed(*alone), min(alone) >= 0.01)


def _listed(*shares: float) -> str:
    return ", ".join(f"{share:.1%}" for share in shares)


def of_near_misses(hits: Hits) -> Iterator[Finding]:
    head_on = hits.on((19.4, 20.6))
    strikes = _share(head_on, STRIKE)
    splits = sum(_share(head_on, leave) for leave in set(head_on.tolist()) if TEN_PIN.is_split(PinSet(leave)))
    target = "under 10% strike, over half split"
    yield Finding("head-on hits", target, _listed(strikes, splits), strikes < 0.1 and splits > 0.5)

    light = [_share(hits.on((15, 16)), leave) for leave in (_leave(5), _leave(2, 4, 5, 8))]
    yield Finding(
        "light hits leave the 5, and the 2-4-5-8", "over 10% each", _listed(*light), min(light) > 0.1
    )


def _tally(rack: Rack, lane: Lane, count: int) -> NDArray[np.int64]:
    """Count the deliveries that leave each set of pins."""
    parts = [np.bincount(simulate_many(rows, rack, lane), minlength=2**10) for rows in sweep(count)]
    tally: NDArray[np.int64] = np.sum(parts, axis=0)
    return tally


def of_any_delivery(lane: Lane, count: int) -> Iterator[Finding]:
    tally = _tally(FULL_RACK, lane, count)
    yield _between("strikes among all deliveries", tally[STRIKE] / count, 0.015, 0.03)
    different = int(np.count_nonzero(tally))
    yield Finding("different leaves among them", "over 100", str(different), different > 100)


def of_spares(lane: Lane, count: int) -> Iterator[Finding]:
    def made(*pins: int) -> float:
        tally = _tally(Rack.of(*pins), lane, count)
        return float(tally[STRIKE] / (count - tally[_leave(*pins)]))

    straight = scattered(2000) * [1, 1, 1, 0]
    singles = sum(STRIKE in simulate_many(straight, Rack.of(pin), lane) for pin in FULL_RACK.standing)
    yield Finding("single pins that a straight ball can make", "all 10", str(singles), singles == 10)
    yield _between("the 3-10, of deliveries that hit one of them", made(3, 10), 0.25, 0.55)
    bedposts = made(7, 10)
    yield Finding("the 7-10, likewise", "above 0, under 1%", f"{bedposts:.2%}", 0 < bedposts < 0.01)


def findings(lane: Lane, hits: Hits, count: int) -> Iterator[Finding]:
    """Run every check. Those that do not read `hits` bowl `count` deliveries."""
    yield from of_the_starting_line(lane)
    yield from of_the_pocket(hits)
    yield from of_near_misses(hits)
    yield from of_any_delivery(lane, count)
    yield from of_spares(lane, count)
