"""Who meets whom, and on which lanes. Teams are their ids."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

Meeting = tuple[int, int | None]


class Match(NamedTuple):
    """With no `away` team, a bye."""

    home: int
    away: int | None
    first_lane: int


def round_robin(teams: Sequence[int]) -> list[list[Meeting]]:
    """Rounds in which each team meets each other once: one stays put, and the rest circle past it."""
    pivot, ring = (None, list(teams)) if len(teams) % 2 else (teams[0], list(teams[1:]))
    rounds = []
    for turn in range(len(ring)):
        first, *rest = ring[turn:] + ring[:turn]
        opener: Meeting = (first, pivot) if pivot is None or turn % 2 else (pivot, first)
        rounds.append([opener, *((rest[i], rest[-1 - i]) for i in range(len(rest) // 2))])
    return rounds


def pair_in_order(teams: Sequence[int]) -> list[Meeting]:
    return list(zip_longest(teams[::2], teams[1::2]))


class History:
    """What the season has held so far, from which each further week is drawn."""

    def __init__(self) -> None:
        self.meetings: Counter[Meeting] = Counter()
        self.byes: Counter[int] = Counter()
        self.visits: Counter[tuple[int | None, int]] = Counter()

    def add(self, matches: Iterable[Match], *, in_rotation: bool) -> None:
        for home, away, lane in matches:
            self.visits.update([(home, lane), (away, lane)] if away is not None else [])
            if away is None:
                self.byes[home] += 1
            if in_rotation:
                self.meetings.update([(home, away)] if away is None else [(home, away), (away, home)])

    def regular_round(self, teams: Sequence[int]) -> list[Match]:
        """The round with fewest rematches, so that a season picks up fairly after a team joins or leaves."""
        return self.on_lanes(min(round_robin(teams), key=lambda each: sum(self.meetings[m] for m in each)))

    def position_round(self, standings: Sequence[int]) -> list[Match]:
        """First meets second. A bye goes to the last team of those that have had fewest."""
        resting = [min(reversed(standings), key=lambda team: self.byes[team])] if len(standings) % 2 else []
        return self.on_lanes(pair_in_order([team for team in standings if team not in resting] + resting))

    def on_lanes(self, meetings: Sequence[Meeting]) -> list[Match]:
        """Each match takes the free pair that its teams have seen least. Byes bowl on the end pairs."""
        contests = [meeting for meeting in meetings if meeting[1] is not None]
        byes = [meeting for meeting in meetings if meeting[1] is None]
        free = [2 * pair + 1 for pair in range(len(contests))]
        matches = []
        for home, away in contests:
            _, lane = min((self.visits[home, n] ** 2 + self.visits[away, n] ** 2, n) for n in free)
            free.remove(lane)
            matches.append(Match(home, away, lane))
        return matches + [Match(*bye, 2 * pair + 1) for pair, bye in enumerate(byes, len(contests))]
