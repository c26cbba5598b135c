"""A ball that counts in no game, told as the API tells a roll, so that the table's scripts can play it."""

from games.coaching import advice_in_practice, remark
from games.core.database import release_connection
from games.tables.game_state import GameState
from games.tables.loading import LoadedTable
from games.tables.models import Roll, Table
from games.tables.state import Json, roll_facts, seen_ball
from physics import Delivery, Outcome


def practice_ball_state(before: GameState, delivery: Delivery, outcome: Outcome) -> Json:
    """The ball, with the coach's words on it and the delivery that those words mean."""
    plays = [before, before.after(delivery, outcome.rack)]
    loaded = LoadedTable(Table(ruleset=before.game.ruleset.name), seats=[], rolls=[], states=plays)
    roll = Roll(
        number=1,
        rack_before=before.rack.as_json(),
        rack_after=outcome.rack.as_json(),
        recording=outcome.recording,
    )
    roll.delivery = delivery
    ball = seen_ball(loaded, roll)
    release_connection()
    advice = advice_in_practice(ball, before.lane)
    return roll_facts(loaded, roll) | {
        "number": None,
        "remark": remark(ball, advice),
        "try_next": advice.line.as_json() if advice and advice.line else None,
    }
