from hashlib import sha256

import pytest

from games.core.logs import Mismatch, Unreadable
from games.tables.actions.due import handle_due_table
from games.tables.log.verify import verify
from physics import PATTERNS, STARTING_LINE, simulate
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import bowl_next, bowl_out, gutter, now_at, some_pins
from tests.games.tables.test_log import log_of

pytestmark = pytest.mark.parametrize("lane", ["house", "sport"])


def test_each_seats_lane_is_laid_by_itself_and_worn_by_its_own_balls_only(seated, ann, bob, lane):
    table = bowl_out(seated(ann, bob, lane=lane), some_pins).table
    for seat in table.seats.all():
        own_lane = PATTERNS[lane].lay(table.key, seat.number)
        for roll in seat.rolls.order_by("number"):
            outcome = simulate(roll.delivery, now_at(table).states[roll.number - 1].rack, own_lane)
            assert roll.recording == outcome.recording
            own_lane = outcome.lane


def test_the_keys_hash_is_public_from_the_start_and_the_key_at_the_end(seated, ann, lane):
    table = seated(ann, lane=lane)
    sealed = Caller().read(f"/{table.id}").json()["key_hash"]
    bowl_next(table, STARTING_LINE)
    with pytest.raises(Unreadable, match="sealed until the game ends"):
        verify(log_of(table))
    log = log_of(bowl_out(table, some_pins).table)
    assert (log["lane"], sha256(log["key"].encode()).hexdigest()) == (lane, sealed)
    assert "finished" in verify(log)


def test_a_log_with_another_key_or_lane_fails(seated, ann, lane):
    table = seated(ann, lane=lane)
    bowl_next(table, STARTING_LINE)
    log = log_of(bowl_out(table, some_pins).table)
    with pytest.raises(Mismatch, match="key_hash"):
        verify(log | {"key": "other"})
    for change in ({"key": "other", "key_hash": sha256(b"other").hexdigest()}, {"lane": "classic"}):
        with pytest.raises(Mismatch, match=r"^roll \d+,"):
            verify(log | change)


def test_a_bots_first_ball_does_not_depend_on_the_key(seated, ann, lane):
    firsts = set()
    for _ in range(4):
        table = seated(ann, bots=[5], lane=lane)
        table.seed = "same"
        table.save()
        while not now_at(table).up.bot:
            bowl_next(table, gutter)
        handle_due_table(table.id)
        firsts.add(now_at(table).state.deliveries[1][0])
    assert len(firsts) == 1


def test_the_page_is_given_the_outline_and_each_seats_tracks(client, seated, ann, bob, lane):
    table = seated(ann, bob, lane=lane)
    roll = bowl_next(table, some_pins)
    oil = client.get(table.get_absolute_url()).context["setup"]["oil"]
    assert (len(oil["outline"]), oil["tracks"]) == (39, [[roll.recording["ball"]], []])
    assert (oil["share"], oil["reach"]) == (0.035, 3)
