"""A table of every state of a frame and the entries that it allows, for a phone that has no signal.

The page looks its keys up here, so the rules of bowling are not written again in JavaScript.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple, TypedDict

from games.rules import RULESETS, CardError, PinSet, Ruleset
from games.rules.boxes import FOUL, MISS, SPARE, STRIKE
from games.rules.frames import ClosedFrame, FirstBall, FrameInPlay
from games.rules.symbols import PENALTY
from games.scorebook.entries import LEFT, enter


class KeypadStep(NamedTuple):
    """The mark that an entry makes, and the state that follows, or None if it ends the frame."""

    mark: str
    state: int | None


class KeypadState(TypedDict):
    """What may be entered for the next ball: `steps` by mark, and `leaves` by pin worths, as in `2+3`.

    `clear` is the entry that leaves no pin. `narrowed` says that some pins are down, and it is known which.
    """

    steps: dict[str, KeypadStep]
    leaves: dict[str, KeypadStep]
    clear: str
    narrowed: bool


class Keypad(TypedDict):
    """A ruleset's table. `starts` has each frame's first state, and `spots` each pin's place and worth.

    Where a fouled ball's pins count, any entry may end in `penalty`, which does not change its step.
    """

    penalty: str | None
    states: list[KeypadState]
    starts: list[int]
    spots: list[dict[str, int]]


@cache
def keypad_for(ruleset_name: str) -> Keypad:
    ruleset = RULESETS[ruleset_name]
    states: list[KeypadState] = []
    # Only the last frame differs from the first.
    first, last = (_add_state(states, ruleset, FirstBall.of_frame(ruleset, n)) for n in (1, ruleset.frames))
    spots = [spot._asdict() for spot in ruleset.layout.spots]
    starts = [first] * (ruleset.frames - 1) + [last]
    return Keypad(
        penalty=PENALTY if ruleset.foul_penalty else None, states=states, starts=starts, spots=spots
    )


def _add_state(states: list[KeypadState], ruleset: Ruleset, frame: FrameInPlay) -> int:
    """Add the frame's state and all that can follow it, and return its index. Equal states share one."""

    def steps(entries: dict[str, str]) -> dict[str, KeypadStep]:
        found = {}
        for name, entry in entries.items():
            try:
                after = enter(ruleset, frame, entry)
            except CardError:
                continue
            following = None if isinstance(after, ClosedFrame) else _add_state(states, ruleset, after)
            found[name] = KeypadStep(after.boxes[-1].mark, following)
        return found

    standing = frame.deck.standing or ruleset.pins
    counts = [f"{ring}{count}" for ring in ("", "S") for count in range(1, ruleset.layout.full_worth + 1)]
    state = KeypadState(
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
