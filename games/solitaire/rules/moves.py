"""What a player can do, and why it may be refused."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from games.rules import PinSet
from games.translation import gettext as _


class CardPlayJson(TypedDict):
    pile: int
    pins: list[int]


MoveJson: TypeAlias = CardPlayJson | Literal["end-ball"]


class IllegalMove(ValueError):
    """The rules refuse a move. `code` is for programs, and the text names the rule for a player."""

    def __init__(self, code: str, rule: str) -> None:
        super().__init__(code, rule)
        self.code = code
        self.rule = rule

    def __str__(self) -> str:
        return self.rule


@dataclass(frozen=True, slots=True)
class CardPlay:
    """A move in which the top card of a pile, counted from 1, knocks down these pins."""

    pile: int
    pins: PinSet

    def as_json(self) -> CardPlayJson:
        return {"pile": self.pile, "pins": list(self.pins)}


@dataclass(frozen=True, slots=True)
class EndBall:
    def as_json(self) -> MoveJson:
        return "end-ball"


END_BALL = EndBall()
Move: TypeAlias = CardPlay | EndBall


def move_from_json(written: object) -> Move:
    """Read a move. Raises IllegalMove for anything that is not a move in any position."""
    match written:
        case "end-ball":
            return END_BALL
        case {"pile": pile, "pins": list(pins), **others} if type(pile) is int and not others:
            if not all(type(pin) is int and 1 <= pin <= 10 for pin in pins):
                raise IllegalMove("no_such_pin", _("The pins are numbered from 1 to 10."))
            if len(set(pins)) < len(pins):
                raise IllegalMove("repeated_pin", _("A pin counts only once in a play."))
            return CardPlay(pile, PinSet.of(*pins))
        case _:
            raise IllegalMove("not_a_move", _('A move is a pile and its pins, or "end-ball".'))
