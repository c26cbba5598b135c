"""A ball that counts in no game, in the shape of the API's roll, so that the table's scripts can play it."""

from games.tables.play import Play
from games.tables.state import Json
from physics import Delivery, Outcome


def trial_state(before: Play, delivery: Delivery, outcome: Outcome) -> Json:
    turn = before.in_play.turn
    return {
        "seat": turn.seat,
        "frame": turn.frame,
        "ball": turn.ball,
        "delivery": delivery.as_json(),
        "rack_before": before.rack.as_json(),
        "rack_after": outcome.rack.as_json(),
        "standing": sorted(outcome.standing),
        "recording": outcome.recording,
        "card": before.after(delivery, outcome.rack).game.cards[turn.seat].as_json(),
    }
