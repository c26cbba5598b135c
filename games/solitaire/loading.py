"""A stored game, played back through the rules."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Final, Self

from games.solitaire.models import SolitaireGame, Step
from games.solitaire.rules import RULES, Move, SolitairePosition, move_from_json, start

UNDO: Final = "undo"
MAX_UNDOS = 200


@dataclass(frozen=True)
class LoadedGame:
    record: SolitaireGame
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, record: SolitaireGame) -> Self:
        return cls(record, tuple(record.steps.all()))

    @property
    def version(self) -> int:
        return len(self.steps)

    @cached_property
    def moves(self) -> list[Move]:
        """Those that were not taken back."""
        moves: list[Move] = []
        for step in self.steps:
            if step.deed == UNDO:
                moves.pop()
            else:
                moves.append(move_from_json(step.deed))
        return moves

    @cached_property
    def positions(self) -> list[SolitairePosition]:
        return [
            *accumulate(
                self.moves, SolitairePosition.after, initial=start(RULES[self.record.rules], self.record.seed)
            )
        ]

    @property
    def game(self) -> SolitairePosition:
        return self.positions[-1]

    @property
    def has_undos_left(self) -> bool:
        return sum(step.deed == UNDO for step in self.steps) < MAX_UNDOS

    @property
    def can_undo(self) -> bool:
        if not self.moves or self.game.is_finished:
            return False
        return self.has_undos_left and self.positions[-2].shown_count == self.game.shown_count
