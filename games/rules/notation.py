"""Reads and writes a card as a line of text, such as `X 7/ ⑧1`."""

import re
from collections.abc import Callable

from games.rules.cards import Card
from games.rules.errors import AmbiguousCard, BallError, CardTooLong, IllegalBall
from games.rules.frames import ClosedFrame, FillBall, FirstBall
from games.rules.game import FinishedGame, Game, GameInPlay, new_game
from games.rules.rulesets import TEN_PIN, Ruleset
from games.rules.symbols import is_one_ball, plainly, read_symbol, symbols_in, write_symbol
from games.translation import gettext as _

MAX_CARD_LENGTH = 500

_WORD = re.compile(r"[^\s,|]+")
_COMMA_LIST_OF_NUMBERS = re.compile(r"[0-9\s]*(,[0-9\s]*)+")


def write_card(card: Card) -> str:
    """Write the frames with spaces between, or the balls with commas if a count needs two digits."""
    if any(len(box.mark) > 1 for box in card.boxes):
        return ",".join(map(write_symbol, card.boxes))
    return " ".join("".join(map(write_symbol, frame.boxes)) for frame in card.frames)


def read_card(text: str, ruleset: Ruleset = TEN_PIN) -> Card:
    """Score a game, finished or not, whose words are frames or single balls. Raises a CardError."""
    if len(text) > MAX_CARD_LENGTH:
        reason = _("A card has at most %(limit)d characters, and this has %(length)d.")
        raise CardTooLong(reason % {"limit": MAX_CARD_LENGTH, "length": len(text)})
    words = _WORD.findall(plainly(text))
    if not all(map(is_one_ball, words)):
        return _read_frames(words, ruleset)
    balls, frames = _attempt(_read_balls, words, ruleset), _attempt(_read_frames, words, ruleset)
    if isinstance(balls, Card):
        if isinstance(frames, Card) and balls != frames and not _COMMA_LIST_OF_NUMBERS.fullmatch(text):
            raise _ambiguity(balls, frames)
        return balls
    if isinstance(frames, Card):
        return frames
    raise balls if _looks_like_counts(words, ruleset) else frames


def _attempt(
    read: Callable[[list[str], Ruleset], Card], words: list[str], ruleset: Ruleset
) -> Card | BallError:
    try:
        return read(words, ruleset)
    except BallError as error:
        return error


def _read_balls(words: list[str], ruleset: Ruleset) -> Card:
    game: Game = new_game(ruleset)
    for word in words:
        game = _roll(game, word)
    return game.cards[0]


def _read_frames(words: list[str], ruleset: Ruleset) -> Card:
    game: Game = new_game(ruleset)
    frames_begun = []
    for word in words:
        # Fill balls may stand apart, as in twelve Xs with spaces between.
        if isinstance(game, GameInPlay) and not isinstance(game.frame, FirstBall | FillBall):
            raise game.frame.refusal(_("this ball is missing; write - for no pins"))
        for symbol in symbols_in(word, ruleset.layout):
            game = _roll(game, symbol)
        frames_begun.append(len(game.cards[0].frames))
    _check_no_ball_spills(game.cards[0], frames_begun)
    return game.cards[0]


def _check_no_ball_spills(card: Card, frames_begun: list[int]) -> None:
    """Refuse a ball too many in the last word, if every earlier word was one whole frame."""
    words = len(frames_begun)
    if words > 1 and frames_begun == [*range(1, words), words + 1]:
        full, spilled = card.frames[-2:]
        if not isinstance(spilled, ClosedFrame):
            raise IllegalBall(words, len(full.boxes) + 1, _("the frame is over"))


def _roll(game: Game, symbol: str) -> Game:
    if isinstance(game, FinishedGame):
        frames = game.cards[0].frames
        raise IllegalBall(len(frames), len(frames[-1].boxes) + 1, _("the game is over"))
    return game.roll(read_symbol(symbol, game.frame))


def _looks_like_counts(words: list[str], ruleset: Ruleset) -> bool:
    """Guess whether each word was meant as one ball: most of the numbers are no more than a rack."""
    numbers = [int(word) for word in words if word.isdecimal()]
    return 2 * sum(number <= ruleset.layout.full_worth for number in numbers) > len(numbers)


def _ambiguity(balls: Card, frames: Card) -> AmbiguousCard:
    frame, ball = next(
        (number, index)
        for number, (one, other) in enumerate(zip(balls.frames, frames.frames, strict=False), 1)
        for index, (box, other_box) in enumerate(zip(one.boxes, other.boxes, strict=False), 1)
        if box != other_box
    )
    reason = _(
        'the card could be "%(balls)s" (each number a ball) or "%(frames)s" (each digit a ball); '
        "write the one that you mean"
    )
    return AmbiguousCard(frame, ball, reason % {"balls": write_card(balls), "frames": write_card(frames)})
