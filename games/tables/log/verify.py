"""Re-simulating a game from its log alone."""

from itertools import zip_longest

from pydantic import BaseModel

from games.core.logs import Mismatch, Unreadable, read_log
from games.disciplines import DISCIPLINES
from games.rules import FinishedGame, Game, GameInPlay
from games.tables.game_state import GameState, hash_key
from games.tables.log.format import VERSION, LoggedEnding, LoggedRoll, TableLog, digest
from physics import CONTROLS, ENGINE_VERSION, PATTERNS, BadDelivery, Delivery


def verify(document: object) -> str:
    """Check every roll, card and place, and sum the game up in a line."""
    log = read(document)
    if log.key is not None:
        compare("table", log, key_hash=hash_key(log.key))
    state = GameState.start(DISCIPLINES[log.ruleset], log.lane, log.key or "", len(log.seats))
    for number, roll in enumerate(log.rolls, 1):
        state = check_roll(state, number, roll)
    game = apply_ending(state.game, log)
    for number, (seat, card) in enumerate(zip(log.seats, game.cards, strict=True)):
        place = game.places[number] if isinstance(game, FinishedGame) and log.status == "finished" else None
        compare(f"seat {number}", seat, **card.as_json(), place=place)
    totals = ", ".join(str(card.total) for card in game.cards)
    return f"{len(log.rolls)} rolls, {log.status}, totals {totals}"


def read(document: object) -> TableLog:
    """Parse a log, and raise `Unreadable` unless this version can simulate its game."""
    log = read_log(document, TableLog, version=VERSION, engine=ENGINE_VERSION)
    for field, known in (("engine", [ENGINE_VERSION]), ("ruleset", DISCIPLINES), ("lane", PATTERNS)):
        if getattr(log, field) not in known:
            raise Unreadable(f"there is no {field} {getattr(log, field)!r:.40}")
    if log.key is None and DISCIPLINES[log.ruleset].kit.patterns[log.lane].wears:
        raise Unreadable(f"a {log.lane} lane's key is sealed until the game ends. Fetch the log again then")
    return log


def check_roll(state: GameState, number: int, roll: LoggedRoll) -> GameState:
    where = f"roll {number}"
    if not isinstance(state.game, GameInPlay):
        raise Mismatch(f"{where}, number: the game was already over")
    turn = state.game.turn
    compare(where, roll, number=number, seat=turn.seat, frame=turn.frame, ball=turn.ball)
    delivery = delivery_of(where, roll)
    if delivery == state.barred(turn.seat):
        raise Mismatch(f"{where}, delivery: it is this seat's third of the same in a row")
    outcome = state.simulate(delivery)
    compare(
        where,
        roll,
        rack_before=state.rack.as_json(),
        standing=sorted(outcome.standing),
        rack_after=outcome.rack.as_json(),
        digest=digest(delivery, outcome.recording),
    )
    return state.after(delivery, outcome.rack)


def delivery_of(where: str, roll: LoggedRoll) -> Delivery:
    if roll.delivery.keys() != {control.name for control in CONTROLS}:
        raise Mismatch(f"{where}, delivery: it must be a stance, a target, a speed and a hook")
    try:
        return Delivery(**roll.delivery)
    except BadDelivery as error:
        raise Mismatch(f"{where}, delivery: {error}") from error


def apply_ending(game: Game, log: TableLog) -> Game:
    """Apply the ending that the log claims, or raise `Mismatch` if the rolls do not allow it."""
    if log.rolls and log.status in ("waiting", "cancelled"):
        raise Mismatch(f"status: a table that is {log.status} has no rolls")
    if log.status != "void" and (log.status == "finished") != bool(log.ending):
        raise Mismatch(f"status: it is {log.status}, but the ending is {log.ending}")
    match game, log.ending:
        case (FinishedGame(), LoggedEnding(cause="bowled", seat=None)) | (GameInPlay(), None):
            return game
        case GameInPlay(), LoggedEnding(cause="resigned", seat=int(seat)) if 0 <= seat < len(log.seats):
            return game.forfeit(seat)
        case GameInPlay(), LoggedEnding(cause="timed_out", seat=int(seat)) if seat == game.turn.seat:
            return game.forfeit(seat)
        case GameInPlay(), LoggedEnding(cause="bowled"):
            raise Mismatch(f"roll {len(log.rolls) + 1}: it is missing from a game that was bowled to the end")
        case _:
            raise Mismatch(f"ending: the rolls do not allow {log.ending}")


def compare(where: str, logged: BaseModel, **right: object) -> None:
    for field, value in right.items():
        if (claimed := getattr(logged, field)) != value:
            raise Mismatch(f"{where}, {field}: {difference(claimed, value)}")


def difference(claimed: object, right: object) -> str:
    """Say how two values differ. In a list of frames or pins, name just the first that does."""
    if (
        isinstance(claimed, list)
        and isinstance(right, list)
        and any(isinstance(x, list | dict) for x in right)
    ):
        for number, (theirs, ours) in enumerate(zip_longest(claimed, right), 1):
            if theirs != ours:
                return f"at entry {number} {difference(theirs, ours)}"
    return f"the log says {claimed!r:.200}, but it is {right!r}"
