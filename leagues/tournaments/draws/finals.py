"""Works out a stepladder or a bracket from the seeds and the results so far. A draw is never stored."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from leagues.planning.bracket import bracket_order, rounds_for
from leagues.tournaments.draws.matches import THE_GAME, Verdict


class Format(StrEnum):
    NONE = "none"
    STEPLADDER = "stepladder"
    BRACKET = "bracket"


class Slot(NamedTuple):
    """Where a match is in the draw. Both count from 1, and a bracket's matches count from its top."""

    round: int
    number: int = 1


class MatchState(StrEnum):
    WAITING = "waiting"  # for the winner of an earlier match
    READY = "ready"  # for its game, or its next roll-off
    IN_PLAY = "in_play"
    DECIDED = "decided"
    BYE = "bye"
    WALKOVER = "walkover"  # somebody has withdrawn


class Berth(NamedTuple):
    """One of the two places in a match. Once it is known, it has an entry, unless the match is a bye."""

    entry: int | None = None
    is_known: bool = True


@dataclass(frozen=True, slots=True)
class DrawnMatch:
    """A match as the draw has it. `berths` are in the order of the printed draw, from the top."""

    slot: Slot
    berths: tuple[Berth, Berth]
    # The entries that are known so far, the higher seed first.
    entries: tuple[int, ...]
    state: MatchState
    winner: int | None = None
    verdict: Verdict | None = None

    @property
    def is_over(self) -> bool:
        return self.state in (MatchState.DECIDED, MatchState.BYE, MatchState.WALKOVER)

    @property
    def is_at_roll_off(self) -> bool:
        """Whether its game was tied, so that a roll-off is due, is in play or has decided it."""
        return self.verdict is not None and self.verdict.number != THE_GAME

    @property
    def sends_on(self) -> Berth:
        return Berth(self.winner, self.is_over)


# Says how the match in a slot stands, given the entries of its higher and its lower seed.
Judge: TypeAlias = Callable[[Slot, int, int], Verdict]


@dataclass(frozen=True, slots=True)
class Draw:
    """The finals. `seeds` are their entries, best first, and `matches` are in the order of their rounds."""

    seeds: tuple[int, ...]
    matches: tuple[DrawnMatch, ...]

    @property
    def rounds(self) -> int:
        return self.matches[-1].slot.round if self.matches else 0

    @property
    def is_over(self) -> bool:
        return all(match.is_over for match in self.matches)

    def seed_of(self, entry: int) -> int:
        return self.seeds.index(entry) + 1

    def match_ahead_of(self, entry: int) -> DrawnMatch | None:
        """Find the match that an entry is in, or waits in. There is none once it is out."""
        return next((each for each in self.matches if entry in each.entries and not each.is_over), None)


def make_draw(finals: Format, seeds: Sequence[int], judge: Judge, withdrawn: Sequence[int] = ()) -> Draw:
    """Draw the finals. Whoever has withdrawn keeps their seed and results, and gives up their next match.

    `withdrawn` is in the order of leaving. Of two who have both left, the later goes on. So a bye or a
    walkover stands when its winner withdraws, and so do the matches that were bowled after it.
    """
    maker = _Maker(tuple(seeds), judge, withdrawn)
    return Draw(tuple(seeds), tuple(maker.bracket() if finals == Format.BRACKET else maker.stepladder()))


@dataclass(frozen=True, slots=True)
class _Maker:
    seeds: tuple[int, ...]
    judge: Judge
    withdrawn: Sequence[int]

    def stepladder(self) -> Iterator[DrawnMatch]:
        climber = self.seeded(len(self.seeds))
        for step, seed in enumerate(range(len(self.seeds) - 1, 0, -1), start=1):
            yield (match := self.match(Slot(step), (self.seeded(seed), climber)))
            climber = match.sends_on

    def bracket(self) -> Iterator[DrawnMatch]:
        rounds = rounds_for(len(self.seeds))
        berths = [self.seeded(seed) for seed in bracket_order(rounds)]
        for number in range(1, rounds + 1):
            pairs = enumerate(zip(berths[::2], berths[1::2], strict=True), start=1)
            matches = [self.match(Slot(number, place), pair) for place, pair in pairs]
            yield from matches
            berths = [match.sends_on for match in matches]

    def seeded(self, seed: int) -> Berth:
        return Berth(self.seeds[seed - 1] if 1 <= seed <= len(self.seeds) else None)

    def match(self, slot: Slot, berths: tuple[Berth, Berth]) -> DrawnMatch:
        known = (berth.entry for berth in berths if berth.entry is not None)
        entries = tuple(sorted(known, key=self.seeds.index))
        if not all(berth.is_known for berth in berths):
            return DrawnMatch(slot, berths, entries, MatchState.WAITING)
        if len(entries) < 2:
            return DrawnMatch(slot, berths, entries, MatchState.BYE, entries[0])
        verdict = self.judge(slot, *entries)
        if verdict.winner is not None:
            return DrawnMatch(slot, berths, entries, MatchState.DECIDED, verdict.winner, verdict)
        # A running game ends first, even after a withdrawal, so that nobody is in two matches at once.
        if verdict.is_in_play:
            return DrawnMatch(slot, berths, entries, MatchState.IN_PLAY, verdict=verdict)
        if leavers := [entry for entry in self.withdrawn if entry in entries]:
            (unopposed,) = (entry for entry in entries if entry != leavers[0])
            return DrawnMatch(slot, berths, entries, MatchState.WALKOVER, unopposed)
        return DrawnMatch(slot, berths, entries, MatchState.READY, verdict=verdict)
