"""Re-simulating a game from its log alone."""

from typing import Any

from games.core.logs import Mismatch, Unreadable, read_log
from games.disciplines import DISCIPLINES
from games.releases import MAPPING_VERSION, BadRelease, Release, Throw
from games.releases.mapping import LIMITS
from games.rules import FinishedGame, GameInPlay
from games.tables.game_state import GameState, hash_key
from games.tables.log.compare import compare
from games.tables.log.endings import apply_departures, apply_ending
from games.tables.log.format import VERSION, LoggedRoll, TableLog, digest
from physics import CONTROLS, ENGINE_VERSION, PATTERNS, BadDelivery, Delivery, Hand


def verify(document: object) -> str:
    """Check every roll, card and place, and sum the game up in a line."""
    log = read(document)
    if log.key is not None:
        compare("table", log, key_hash=hash_key(log.key))
    hands = [Hand(seat.hand or Hand.RIGHT) for seat in log.seats]
    discipline = DISCIPLINES[log.ruleset].as_roll_off() if log.roll_off else DISCIPLINES[log.ruleset]
    state = GameState.start(discipline, log.lane, log.key or "", hands)
    for number, roll in enumerate(log.rolls, 1):
        state = check_roll(apply_departures(state, log, after_roll=number - 1), log, number, roll)
    state = apply_departures(state, log, after_roll=len(log.rolls))
    game = apply_ending(state, log)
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
            raise Unreadable(f"there is no {field} {getattr(log, field)!r:.40}. Upgrade if it is newer")
    if log.release_mapping not in (None, MAPPING_VERSION):
        raise Unreadable(f"there is no release_mapping {log.release_mapping!r:.40}. Upgrade if it is newer")
    if log.needs_format_2 and log.format_version < VERSION:
        raise Unreadable("a release, a left hand, a roll-off or playing on needs format_version 2")
    if log.key is None and DISCIPLINES[log.ruleset].kit.patterns[log.lane].wears:
        raise Unreadable(f"a {log.lane} lane's key is sealed until the game ends. Fetch the log again then")
    return log


def check_roll(state: GameState, log: TableLog, number: int, roll: LoggedRoll) -> GameState:
    where = f"roll {number}"
    if not isinstance(state.game, GameInPlay):
        raise Mismatch(f"{where}, number: the game was already over")
    turn = state.game.turn
    compare(where, roll, number=number, seat=turn.seat, frame=turn.frame, ball=turn.ball)
    delivery = delivery_of(f"{where}, delivery", roll.delivery)
    throw = throw_of(where, roll, by_hand=bool(log.release_mapping) and log.seats[turn.seat].bot is None)
    if throw:
        compare(where, roll, delivery=throw.delivery(state.hand).as_json())
    if state.is_repeat(delivery, throw):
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
    return state.after(delivery, outcome.rack, throw)


def delivery_of(where: str, logged: dict[str, Any]) -> Delivery:
    if logged.keys() != {control.name for control in CONTROLS}:
        raise Mismatch(f"{where}: it must be a stance, a target, a speed and a hook")
    try:
        return Delivery(**logged)
    except BadDelivery as error:
        raise Mismatch(f"{where}: {error}") from error


def throw_of(where: str, roll: LoggedRoll, *, by_hand: bool) -> Throw | None:
    if not by_hand:
        compare(where, roll, meant=None, release=None)
        return None
    if roll.release is None or roll.release.keys() != LIMITS.keys():
        raise Mismatch(f"{where}, release: it must be a lean_deg, a pace and a bend_deg")
    try:
        return Throw(delivery_of(f"{where}, meant", roll.meant or {}), Release(**roll.release))
    except BadRelease as error:
        raise Mismatch(f"{where}, release: {error}") from error
