"""Loads a stored game for somebody who may see it, and replays its steps through the rules."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Final, Self

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, NotFound
from games.players.models import Player
from games.solitaire.models import SolitaireGame, Step
from games.solitaire.rules import RULES, Move, SolitairePosition, move_from_json, start

UNDO: Final = "undo"
MAX_UNDOS = 200


@dataclass(frozen=True)
class LoadedGame:
    """A game's row and its steps, with the position that they lead to."""

    game: SolitaireGame
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, game: SolitaireGame) -> Self:
        return cls(game, tuple(game.steps.all()))

    @property
    def version(self) -> int:
        return len(self.steps)

    @cached_property
    def moves(self) -> list[Move]:
        """The moves that were not undone."""
        moves: list[Move] = []
        for step in self.steps:
            if step.move == UNDO:
                moves.pop()
            else:
                moves.append(move_from_json(step.move))
        return moves

    @cached_property
    def positions(self) -> list[SolitairePosition]:
        dealt = start(RULES[self.game.rules], self.game.seed)
        return list(accumulate(self.moves, SolitairePosition.after, initial=dealt))

    @property
    def position(self) -> SolitairePosition:
        return self.positions[-1]

    def in_play(self) -> SolitairePosition:
        """Return the position, or raise Conflict if the game is over."""
        if self.position.is_finished:
            raise Conflict("not_playing", _("This game is over."))
        return self.position

    @property
    def has_undos_left(self) -> bool:
        return sum(step.move == UNDO for step in self.steps) < MAX_UNDOS

    @property
    def can_undo(self) -> bool:
        if not self.moves or self.position.is_finished:
            return False
        return self.has_undos_left and self.positions[-2].shown_count == self.position.shown_count


def load_own_game(game_id: str, player: Player, *, lock: bool = False) -> LoadedGame:
    game = _find_game(game_id, lock=lock)
    if game.player_id != player.pk:
        raise Forbidden("not_your_game", _("This is somebody else's game."))
    return LoadedGame.of(game)


def load_visible_game(game_id: str, viewer: Player | AnonymousUser) -> LoadedGame:
    """Load a game for its player, or for anybody once it is published."""
    game = _find_game(game_id)
    if game.player_id != viewer.pk and not game.is_published:
        raise Forbidden("not_your_game", _("Only its player can see this game for now."))
    return LoadedGame.of(game)


def load_published_game(game_id: str, viewer: Player | AnonymousUser) -> LoadedGame:
    """Load a game whose hidden cards may be shown. Until then, even its player is refused."""
    loaded = load_visible_game(game_id, viewer)
    if loaded.game.finished_at is None:
        raise Conflict("not_published", _("The cards stay hidden until the game is over."))
    if not loaded.game.is_published:
        raise Conflict("not_published", _("The day's cards stay hidden until midnight, UTC."))
    return loaded


def _find_game(game_id: str, *, lock: bool = False) -> SolitaireGame:
    games = SolitaireGame.objects.select_for_update() if lock else SolitaireGame.objects.all()
    if game := games.filter(pk=game_id).first():
        return game
    raise NotFound("no_such_game", _("There is no such game of solitaire."))
