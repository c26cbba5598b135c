"""Games with chosen pinfall. A card is the pins left standing by each ball."""

from django.test import TestCase

from games.tables.actions import leaving
from games.tables.actions.lock import locked_table, publish
from games.tables.actions.seating import join, open_table
from games.tables.actions.turns import forfeit, pass_turn
from games.tables.loading import RollSummary
from games.tables.models import Ending, Roll
from games.tables.options import TableOptions
from physics import FULL_RACK, STARTING_LINE

X = CLEAR = ()
GUTTER = tuple(range(1, 11))
PERFECT = [X] * 12
NINETY = [(7,), (7,)] * 10
# Marks    X   9/  (8)1  X   X   9-   (8)/  7/   X    XX9
# Totals   20  38  47    76  95  104  121   141  171  200
TWO_HUNDRED = [X, (10,), CLEAR, (7, 10), (10,), X, X, (10,), (10,), (3, 10), CLEAR, (1, 2, 4), CLEAR]
TWO_HUNDRED += [X, X, X, (10,)]


def committed():
    """Runs what waits for the commit, such as the counting, though the test's transaction never commits."""
    return TestCase.captureOnCommitCallbacks(execute=True)


def seat_at_table(host, *guests, lane="house", bots=(), **options):
    table = open_table(host, TableOptions(lane=lane, seats=1 + len(guests) + len(bots), bots=bots, **options))
    for guest in guests:
        join(table.id, guest, table.invite)
    return table


def bowl_cards(table, *cards):
    """Each seat bowls its card, until the game ends or the seat that is up has no balls left."""
    balls = [list(card) for card in cards]
    with committed(), locked_table(table.id) as loaded:
        while loaded.up and balls[loaded.up.number]:
            standing, number = balls[loaded.up.number].pop(0), loaded.table.next_roll
            roll = Roll(table=table, seat=loaded.up, number=number, request_id=number, engine=table.engine)
            roll.delivery, roll.recording, roll.duration_ms = STARTING_LINE, {}, 0
            roll.rack_before = loaded.state.rack.as_json()
            roll.rack_after = [row for row in FULL_RACK.as_json() if row[0] in standing]
            roll.save()
            loaded.add(RollSummary.of(roll))
            loaded.table.next_roll += 1
            pass_turn(loaded)
        publish(loaded)
    return table


def game(cards, *bots_cards, **options):
    """`cards` is by player."""
    table = seat_at_table(*cards, bots=[1] * len(bots_cards), **options)
    return bowl_cards(table, *cards.values(), *bots_cards)


def beat(winner, loser, **options):
    return game({winner: PERFECT, loser: NINETY}, **options)


def resign(table_id, player):
    with committed():
        return leaving.resign(table_id, player)


def run_out_of_time(table_id, player):
    with committed(), locked_table(table_id) as loaded:
        assert loaded.up.player == player
        forfeit(loaded, loaded.up, Ending.TIMED_OUT)
        publish(loaded)
