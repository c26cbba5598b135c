"""Every state of a frame and the entries that it allows, so that a phone with no signal needs no rules."""

from functools import cache
from itertools import combinations
from typing import NamedTuple, TypedDict

from games.rules import RULESETS, CardError, PinSet, Ruleset
from games.rules.boxes import FOUL, MISS, SPARE, STRIKE
from games.rules.frames import ClosedFrame, FirstBall, FrameInPlay
from games.rules.symbols import PENALTY
from games.scorebook.entries import LEFT, enter


class Step(NamedTuple):
    """The mark that an entry makes, and the state that follows, or None if it ends the frame."""

    mark: str
    state: int | None


class State(TypedDict):
    """A leave's step is found by its pins' worths, as in `2+3`, and `clear` is the entry that leaves none.

    It is `narrowed` when some pins are down, and it is known which.
    """

    steps: dict[str, Step]
    leaves: dict[str, Step]
    clear: str
    narrowed: bool


class Keypad(TypedDict):
    """`starts` has the first state of each frame, and `spots` the place and worth of each pin.

    Where a fouled ball's pins count, any entry may end in `penalty`, and takes the same step with it.
    """

    penalty: str | None
    states: list[State]
    starts: list[int]
    spots: list[dict[str, int]]


@cache
def keypad_for(ruleset_name: str) -> Keypad:
    ruleset = RULESETS[ruleset_name]
    states: list[State] = []
    # Only the last frame differs from the first.
    first, last = (_add(states, ruleset, FirstBall.of_frame(ruleset, n)) for n in (1, ruleset.frames))
    spots = [spot._asdict() for spot in ruleset.layout.spots]
    starts = [first] * (ruleset.frames - 1) + [last]
    return Keypad(
        penalty=PENALTY if ruleset.foul_penalty else None, states=states, starts=starts, spots=spots
    )


def _add(states: list[State], ruleset: Ruleset, frame: FrameInPlay) -> int:
    """The index of this frame's state. States that allow the same future are one."""

    def steps(entries: dict[str, str]) -> dict[str, Step]:
        found = {}
        for name, entry in entries.items():
            try:
                after = enter(ruleset, frame, entry)
            except CardError:
                continue
            following = None if isinstance(after, ClosedFrame) else _add(states, ruleset, after)
            found[name] = Step(after.boxes[-1].mark, following)
        return found

    standing = frame.deck.standing or ruleset.pins
    counts = [f"{ring}{count}" for ring in ("", "S") for count in range(1, ruleset.layout.full_worth + 1)]
    state = State(
        steps=steps({key: key for key in (*counts, MISS, FOUL, SPARE, STRIKE)}),
        leaves=steps(_one_leave_of_each_kind(ruleset.name, standing)),
        clear=enter(ruleset, frame, str(frame.deck.worth)).boxes[-1].mark,
        narrowed=standing != ruleset.pins,
    )
    if state not in states:
        states.append(state)
    return states.index(state)


@cache
def _one_leave_of_each_kind(ruleset_name: str, standing: PinSet) -> dict[str, str]:
    spots = RULESETS[ruleset_name].layout.spots
    return {
        "+".join(map(str, sorted(spots[pin - 1].worth for pin in leave))): LEFT + "-".join(map(str, leave))
        for size in range(1, len(standing) + 1)
        for leave in combinations(standing, size)
    }
