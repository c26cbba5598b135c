"""A ball that counts in no game, told as the API tells a roll, so that the table's scripts can play it."""

from games.tables.match import Match
from games.tables.models import Roll, Table
from games.tables.play import Play
from games.tables.state import Json, roll_state
from physics import Delivery, Outcome


def trial_state(before: Play, delivery: Delivery, outcome: Outcome) -> Json:
    """It is the only roll at a table that is never saved."""
    plays = [before, before.after(delivery, outcome.rack)]
    match = Match(Table(ruleset=before.game.ruleset.name), seats=[], rolls=[], plays=plays)
    roll = Roll(
        number=1,
        rack_before=before.rack.as_json(),
        rack_after=outcome.rack.as_json(),
        recording=outcome.recording,
    )
    roll.delivery = delivery
    return roll_state(match, roll) | {"number": None}
