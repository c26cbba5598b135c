"""Re-simulating a game from its log alone."""

from itertools import zip_longest

from games.core.logs import Mismatch
from games.disciplines import DISCIPLINES
from games.rules import FinishedGame, Game, GameInPlay
from games.tables.log.format import Log, LoggedEnding, LoggedRoll, Part, digest
from games.tables.log.read import read
from games.tables.play import Play, seal
from physics import CONTROLS, BadDelivery, Delivery


def verify(document: object) -> str:
    """Check every roll, card and place, and sum the game up in a line."""
    log = read(document)
    if log.key is not None:
        compare("table", log, key_hash=seal(log.key))
    play = Play.start(DISCIPLINES[log.ruleset], log.lane, log.key or "", len(log.seats))
    for number, roll in enumerate(log.rolls, 1):
        play = replay(play, number, roll)
    game = ended(play.game, log)
    for number, (seat, card) in enumerate(zip(log.seats, game.cards, strict=True)):
        place = game.places[number] if isinstance(game, FinishedGame) and log.status == "finished" else None
        compare(f"seat {number}", seat, **card.as_json(), place=place)
    totals = ", ".join(str(card.total) for card in game.cards)
    return f"{len(log.rolls)} rolls, {log.status}, totals {totals}"


def replay(play: Play, number: int, roll: LoggedRoll) -> Play:
    where = f"roll {number}"
    if not isinstance(play.game, GameInPlay):
        raise Mismatch(f"{where}, number: the game was already over")
    turn = play.game.turn
    compare(where, roll, number=number, seat=turn.seat, frame=turn.frame, ball=turn.ball)
    delivery = delivery_of(where, roll)
    if delivery == play.barred(turn.seat):
        raise Mismatch(f"{where}, delivery: it is this seat's third of the same in a row")
    outcome = play.simulate(delivery)
    compare(
        where,
        roll,
        rack_before=play.rack.as_json(),
        standing=sorted(outcome.standing),
        rack_after=outcome.rack.as_json(),
        digest=digest(delivery, outcome.recording),
    )
    return play.after(delivery, outcome.rack)


def delivery_of(where: str, roll: LoggedRoll) -> Delivery:
    if roll.delivery.keys() != {control.name for control in CONTROLS}:
        raise Mismatch(f"{where}, delivery: it must be a stance, a target, a speed and a hook")
    try:
        return Delivery(**roll.delivery)
    except BadDelivery as error:
        raise Mismatch(f"{where}, delivery: {error}") from error


def ended(game: Game, log: Log) -> Game:
    """The game after the ending that the log claims, if the rolls allow that ending."""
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


def compare(where: str, logged: Part, **right: object) -> None:
    for field, value in right.items():
        if (claimed := getattr(logged, field)) != value:
            raise Mismatch(f"{where}, {field}: {difference(claimed, value)}")


def difference(claimed: object, right: object) -> str:
    """Narrowed to the first frame or pin that differs, where a whole list would hide it."""
    if (
        isinstance(claimed, list)
        and isinstance(right, list)
        and any(isinstance(x, list | dict) for x in right)
    ):
        for number, (theirs, ours) in enumerate(zip_longest(claimed, right), 1):
            if theirs != ours:
                return f"at entry {number} {difference(theirs, ours)}"
    return f"the log says {claimed!r:.200}, but it is {right!r}"
