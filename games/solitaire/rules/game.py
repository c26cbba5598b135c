"""A whole game: a run of racks, whose balls are scored on a ten-pin card."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.rules import TEN_PIN, Ball, Card, FinishedGame, GameInPlay, new_game
from games.solitaire.rules.moves import Move
from games.solitaire.rules.rack import CardRack
from games.solitaire.rules.rulesets import SolitaireRules
from games.solitaire.rules.visible import VisibleRack

LAST_FILL_BALL = 3


class PlayedRack(NamedTuple):
    frame: int
    rack_in_frame: int
    balls: tuple[int, ...]


class SkippedBall(NamedTuple):
    """A ball that had no play at all, with the cards and the score as they stood for it."""

    frame: int
    ball: int
    seen: VisibleRack
    card: Card


@dataclass(frozen=True, slots=True, repr=False)
class SolitairePosition:
    """A game between two moves. It holds hidden cards: show only `seen`, `card` and `skipped`.

    `skipped` has the balls that went by between the last move, or the deal, and this position.
    """

    seed: str
    score: GameInPlay | FinishedGame
    rack: CardRack
    frame: int = 1
    rack_in_frame: int = 1
    earlier_racks: tuple[PlayedRack, ...] = ()
    earlier_shown_count: int = 0
    skipped: tuple[SkippedBall, ...] = ()

    @property
    def rules(self) -> SolitaireRules:
        return self.rack.rules

    @property
    def is_finished(self) -> bool:
        return isinstance(self.score, FinishedGame)

    @property
    def card(self) -> Card:
        return self.score.cards[0]

    @property
    def ball(self) -> int:
        """The ball of the frame, counted from 1. A finished game stays on its last."""
        return self.score.turn.ball if isinstance(self.score, GameInPlay) else len(self.card.frames[-1].boxes)

    @property
    def racks(self) -> tuple[PlayedRack, ...]:
        return (*self.earlier_racks, PlayedRack(self.frame, self.rack_in_frame, self.rack.pinfall))

    @property
    def seen(self) -> VisibleRack:
        return self.rack.seen

    @property
    def shown_count(self) -> int:
        """Cards turned up so far. A move that leaves this unchanged gave nothing away."""
        return self.earlier_shown_count + self.rack.turned_up

    def after(self, move: Move) -> "SolitairePosition":
        """Make a move, or raise IllegalMove. A ball that has no play left ends by itself."""
        return replace(self, rack=self.rack.after(move), skipped=())._scored(since=len(self.rack.balls))

    def _scored(self, since: int) -> "SolitairePosition":
        score, skipped = self.score, list(self.skipped)
        for ball_at_rack, pins in enumerate(self.rack.balls[since:], since + 1):
            assert isinstance(score, GameInPlay)
            skipped += [
                SkippedBall(score.turn.frame, score.turn.ball, seen, score.cards[0])
                for seen in self.rack.skipped
                if seen.ball == ball_at_rack
            ]
            score = score.roll(Ball.knocking(pins))
        game = replace(self, score=score, skipped=tuple(skipped))
        return game._on_a_fresh_rack(score) if self.rack.is_over and isinstance(score, GameInPlay) else game

    def _on_a_fresh_rack(self, score: GameInPlay) -> "SolitairePosition":
        turn = score.turn
        rack_in_frame = self.rack_in_frame + 1 if turn.frame == self.frame else 1
        balls = 1 if turn.ball == LAST_FILL_BALL else 2
        rack = CardRack.dealt(self.rules, self.seed, turn.frame, rack_in_frame, balls)
        game = SolitairePosition(
            self.seed, score, rack, turn.frame, rack_in_frame, self.racks, self.shown_count, self.skipped
        )
        return game._scored(since=0)


def start(rules: SolitaireRules, seed: str) -> SolitairePosition:
    return SolitairePosition(seed, new_game(TEN_PIN), CardRack.dealt(rules, seed, 1, 1))._scored(since=0)
