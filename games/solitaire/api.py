from ninja import Router

from games.core.answers import answers
from games.players.auth import ANYBODY, PlayerRequest, ViewerRequest
from games.solitaire import actions
from games.solitaire.access import own_game, published_game, visible_game
from games.solitaire.answers import SolitaireGame
from games.solitaire.loading import LoadedGame
from games.solitaire.log import log_of
from games.solitaire.rules import END_BALL, RULES
from games.solitaire.schemas import AtVersion, ChosenCards, NewPlay, NewSolitaire, NewStep
from games.solitaire.state import Json, best_state, game_state, verdict_on

router = Router(tags=["solitaire"])

NO_OPTIONS = NewSolitaire()


@router.post("", summary="Deal a game", openapi_extra=answers(SolitaireGame))
def deal(request: PlayerRequest, body: NewSolitaire = NO_OPTIONS) -> Json:
    return game_state(LoadedGame.of(actions.deal(request.auth, body.rules, daily=body.daily)))


@router.get(
    "/{slug:game_id}",
    auth=ANYBODY,
    url_name="solitaire",
    summary="Read a game",
    openapi_extra=answers(SolitaireGame),
)
def read_game(request: ViewerRequest, game_id: str) -> Json:
    return game_state(visible_game(game_id, request.auth))


@router.get("/{slug:game_id}/plays", summary="List the plays")
def read_plays(request: PlayerRequest, game_id: str) -> Json:
    """Every play that the rules allow now, good or bad."""
    loaded = own_game(game_id, request.auth)
    actions.check_in_play(loaded)
    return {"plays": [play.as_json() for play in loaded.game.seen.plays()]}


@router.post("/{slug:game_id}/plays", summary="Play a card", openapi_extra=answers(SolitaireGame))
def play(request: PlayerRequest, game_id: str, body: NewPlay) -> Json:
    return game_state(actions.make_move(game_id, request.auth, body.attempt(), body.play()))


@router.post("/{slug:game_id}/end-ball", summary="End the ball", openapi_extra=answers(SolitaireGame))
def end_ball(request: PlayerRequest, game_id: str, body: NewStep) -> Json:
    return game_state(actions.make_move(game_id, request.auth, body.attempt(), END_BALL))


@router.post("/{slug:game_id}/undo", summary="Undo a move", openapi_extra=answers(SolitaireGame))
def undo(request: PlayerRequest, game_id: str, body: NewStep) -> Json:
    return game_state(actions.undo(game_id, request.auth, body.attempt()))


@router.post("/{slug:game_id}/hint", summary="Take a hint")
def hint(request: PlayerRequest, game_id: str, body: AtVersion) -> Json:
    return {"move": actions.take_hint(game_id, request.auth, body.version).as_json()}


@router.post("/{slug:game_id}/check", summary="Check a play")
def check(request: PlayerRequest, game_id: str, body: ChosenCards) -> Json:
    """Whether a play would be allowed. It changes nothing."""
    loaded = own_game(game_id, request.auth)
    actions.check_in_play(loaded)
    return verdict_on(loaded.game.seen, body.play())


@router.get("/{slug:game_id}/log", auth=ANYBODY, summary="Read a game's log")
def read_log(request: ViewerRequest, game_id: str) -> Json:
    loaded = published_game(game_id, request.auth)
    return log_of(RULES[loaded.record.rules], loaded.record.seed, loaded.moves)


@router.get("/{slug:game_id}/best", auth=ANYBODY, summary="Read the best line for each rack")
def read_best(request: ViewerRequest, game_id: str) -> Json:
    return best_state(published_game(game_id, request.auth))
