"""Reads and writes the symbol for one ball, such as `X` or `⑧`."""

import re

from games.rules.balls import Ball
from games.rules.boxes import FOUL, MISS, SPARE, STRIKE, Box
from games.rules.errors import MalformedCard
from games.rules.frames import FrameInPlay
from games.rules.layouts import Layout
from games.translation import gettext as _

# It follows a fouled ball whose pins count. A bare F beside a count is a ball of its own.
PENALTY = "(F)"

_RINGED = dict(zip("123456789", "①②③④⑤⑥⑦⑧⑨", strict=True))
LONG_DASHES = (
    "\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{FIGURE DASH}\N{EN DASH}\N{EM DASH}\N{HORIZONTAL BAR}\N{MINUS SIGN}"
)
_PLAIN_SPELLINGS = str.maketrans(
    {"x": STRIKE, "\N{MULTIPLICATION SIGN}": STRIKE, "f": FOUL, "s": "S"}
    | dict.fromkeys("Gg" + LONG_DASHES, MISS)
    | {ringed: f"S{digit}" for digit, ringed in _RINGED.items()}
)
_SYMBOL = re.compile(r"(?:S[0-9]|.)(?:\(F\))?")
_SYMBOL_OR_TEEN = re.compile(r"(?:S?1[0-9]|S[0-9]|.)(?:\(F\))?")
_COUNT = re.compile(r"(?P<ring>S?)(?P<count>[0-9]|[1-9][0-9])")


def plainly(text: str) -> str:
    """Return the text with one spelling for each symbol: `X` for `x`, `S8` for `⑧`, and so on."""
    return text.translate(_PLAIN_SPELLINGS).replace(f" {PENALTY}", PENALTY)


def symbols_in(word: str, layout: Layout) -> list[str]:
    """Split a word into balls. Each digit is one, but in five-pin a 1 begins a count such as 13."""
    can_count_one = any(spot.worth == 1 for spot in layout.spots)
    return (_SYMBOL if can_count_one else _SYMBOL_OR_TEEN).findall(word)


def is_one_ball(word: str) -> bool:
    symbol = word.removesuffix(PENALTY)
    return len(symbol) == 1 or _COUNT.fullmatch(symbol) is not None


def read_symbol(symbol: str, frame: FrameInPlay) -> Ball:
    """Read a symbol, as `plainly` spells it, as the next ball of this frame."""
    if symbol == FOUL:
        return Ball.foul()
    ball = _read_pinfall(symbol.removesuffix(PENALTY), frame)
    return ball.penalized() if symbol.endswith(PENALTY) else ball


def _read_pinfall(symbol: str, frame: FrameInPlay) -> Ball:
    if number := _COUNT.fullmatch(symbol):
        return Ball.counting(int(number["count"]), split=bool(number["ring"]))
    if symbol == MISS:
        return Ball.counting(0)
    if symbol == STRIKE and not frame.deck.is_fresh:
        raise frame.refusal(_("only the first ball at a rack can be a strike"))
    if symbol == SPARE and frame.deck.next_ball != 2:
        raise frame.refusal(_("only the second ball at a rack can be a spare"))
    if symbol in (STRIKE, SPARE):
        return Ball.counting(frame.deck.worth)
    if symbol == FOUL:
        raise frame.refusal(_("a ball can be fouled only once"))
    reason = _("%s is not a ball; write X, /, -, F, a digit, or S and a digit for a split") % repr(symbol)
    raise MalformedCard(frame.number, len(frame.boxes) + 1, reason)


def write_symbol(box: Box) -> str:
    symbol = _RINGED.get(box.mark, f"S{box.mark}") if box.is_split else box.mark
    return symbol + PENALTY if box.is_penalized else symbol
