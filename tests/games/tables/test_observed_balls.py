from games.disciplines import DISCIPLINES
from games.tables.game_state import GameState
from physics import Hand
from tests.games.tables.lines import gutter, some_pins


def test_a_bot_recalls_each_ball_as_it_arrived_on_the_lane_of_that_moment():
    state, arrived = GameState.start(DISCIPLINES["ten-pin"], "house", "key", [Hand.LEFT]), []
    for number in range(10):
        delivery = some_pins(number) if number % 4 else gutter(number)
        outcome = state.simulate(delivery)
        arrived.append(outcome.arrival)
        state = state.after(delivery, outcome.rack)
    assert [ball.arrival for ball in state.observed_balls(0)] == arrived
