"""Seeded random games, in which people resign and run out of time at any moment."""

from random import Random

import pytest

from games.notifications import outbox
from games.tables.actions.auditing import rebuild, verify_table
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.state import table_state
from tests.games.tables.lines import bowl_next, now_at, some_pins

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(10))
def test_the_log_verifies_and_the_places_follow_the_rule(seated, ann, bob, cy, time_machine, seed):
    luck = Random(seed)
    players, others = luck.choice(
        [
            ([ann, bob, cy], {}),
            ([ann, bob, cy], {"bots": [1]}),
            ([ann, bob], {"bots": [2]}),
            ([ann], {"companions": ["Mum", "Dad", "Zoë"]}),
        ]
    )
    ruleset = luck.choice(["ten-pin", "candlepin", "duckpin"])
    table = seated(*players, ruleset=ruleset, play_on=True, clock_s=86400, **others)
    chance_of_leaving, leavers = luck.choice([0.06, 0.15, 0.4]), []

    while up := (loaded := now_at(table)).up:
        people = [seat for seat in loaded.seats if not seat.bot and seat.number not in leavers]
        assert people
        assert up.number not in leavers
        assert {notice.player_id for notice in outbox.current()} <= {seat.player_id for seat in people}
        if luck.random() < chance_of_leaving:
            seat = luck.choice(people)
            leavers.append(seat.number)
            if seat == up and luck.random() < 0.6:
                time_machine.move_to(loaded.table.due_at, tick=False)
                handle_due_table(table.id)
            else:
                resign(table.id, seat.player or ann, seat.number)
        elif up.bot:
            handle_due_table(table.id)
        else:
            bowl_next(table, some_pins)

    state = table_state(loaded)
    stayers = [seat for number, seat in enumerate(state["seats"]) if number not in leavers]
    assert leavers
    for earlier, number in enumerate(leavers):
        assert state["seats"][number]["place"] == len(state["seats"]) - earlier
    for seat in stayers:
        assert seat["place"] == 1 + sum(other["total"] > seat["total"] for other in stayers)
        assert seat["bot"] or seat["frames"][9]["total"] == seat["total"]
    assert ("finished" in verify_table(table.id), rebuild(table.id)) == (True, False)
    assert not outbox.current().exists()
