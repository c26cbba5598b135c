from typing import Any

from ninja import Router

from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest
from games.solitaire import actions
from games.solitaire.loading import LoadedGame, load_own_game, load_published_game, load_visible_game
from games.solitaire.log import SolitaireLog, log_of
from games.solitaire.rules import END_BALL
from games.solitaire.schemas import (
    AtVersion,
    ChosenCards,
    GameReview,
    Hint,
    LegalPlays,
    NewPlay,
    NewSolitaire,
    NewStep,
    PlayCheck,
    SolitaireState,
)
from games.solitaire.state import game_review, play_check, solitaire_state

router = Router(tags=["solitaire"])

NO_OPTIONS = NewSolitaire()


@router.post("", response=SolitaireState, summary="Deal a game")
def deal(request: PlayerRequest, body: NewSolitaire = NO_OPTIONS) -> SolitaireState:
    return solitaire_state(LoadedGame.of(actions.deal(request.auth, body.rules, daily=body.daily)))


@router.get(
    "/{slug:game_id}", auth=ANYBODY, response=SolitaireState, url_name="solitaire", summary="Read a game"
)
def read_game(request: ViewerRequest, game_id: str) -> SolitaireState:
    return solitaire_state(load_visible_game(game_id, request.auth))


@router.get("/{slug:game_id}/plays", response=LegalPlays, summary="List the plays")
def read_plays(request: PlayerRequest, game_id: str) -> LegalPlays:
    """Every play that the rules allow now, good or bad."""
    seen = load_own_game(game_id, request.auth).in_play().seen
    return {"plays": [play.as_json() for play in seen.plays()]}


@router.post("/{slug:game_id}/plays", response=SolitaireState, summary="Play a card")
def play(request: PlayerRequest, game_id: str, body: NewPlay) -> SolitaireState:
    return solitaire_state(actions.make_move(game_id, request.auth, body.step(), body.play()))


@router.post("/{slug:game_id}/end-ball", response=SolitaireState, summary="End the ball")
def end_ball(request: PlayerRequest, game_id: str, body: NewStep) -> SolitaireState:
    return solitaire_state(actions.make_move(game_id, request.auth, body.step(), END_BALL))


@router.post("/{slug:game_id}/undo", response=SolitaireState, summary="Undo a move")
def undo(request: PlayerRequest, game_id: str, body: NewStep) -> SolitaireState:
    return solitaire_state(actions.undo(game_id, request.auth, body.step()))


@router.post("/{slug:game_id}/hint", response=Hint, summary="Take a hint")
def hint(request: PlayerRequest, game_id: str, body: AtVersion) -> Hint:
    return {"move": actions.take_hint(game_id, request.auth, body.version).as_json()}


@router.post("/{slug:game_id}/check", response=PlayCheck, summary="Check a play")
def check(request: PlayerRequest, game_id: str, body: ChosenCards) -> PlayCheck:
    """Whether a play would be allowed. It changes nothing."""
    return play_check(load_own_game(game_id, request.auth).in_play().seen, body.play())


@router.get("/{slug:game_id}/log", auth=ANYBODY, response=SolitaireLog, summary="Read a game's log")
def read_log(request: ViewerRequest, game_id: str) -> dict[str, Any]:
    loaded = load_published_game(game_id, request.auth)
    return log_of(loaded.position.rules, loaded.game.seed, loaded.moves)


@router.get("/{slug:game_id}/best", auth=ANYBODY, response=GameReview, summary="Read each rack's best line")
def read_best(request: ViewerRequest, game_id: str) -> GameReview:
    return game_review(load_published_game(game_id, request.auth).position)
