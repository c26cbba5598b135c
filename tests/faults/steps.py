from contextlib import contextmanager

import httpx

from tests.games.tables.lines import gutter
from tests.support.rig import eventually


def bowl_to_the_last_ball(player):
    """A table for one, with nineteen of its twenty gutter balls bowled."""
    table = player.open(seats=1)
    for number in range(1, 20):
        player.bowl(table, gutter(number), number).raise_for_status()
    return table


def bring_deadline(site, table, in_s):
    """Spares the wait for most of the clock."""
    site.sql("UPDATE tables_table SET due_at = now() + %s * interval '1 s' WHERE id = %s", in_s, table)


def seats_that_bowled(site, table):
    query = """SELECT seat.number FROM tables_roll roll JOIN tables_seat seat ON seat.id = roll.seat_id
        WHERE roll.table_id = %s ORDER BY roll.number"""
    return [seat for (seat,) in site.sql(query, table)]


def wait_for_the_bot(player, table):
    eventually(lambda: player.state(table)["frame"] == 2)


def wait_for_sweeps(site, count=2):
    for _ in range(count):
        last = site.sql("SELECT now()")[0][0]
        query = "SELECT 1 FROM tables_heartbeat WHERE part = 'sweep' AND at > %s"
        eventually(lambda query=query, last=last: site.sql(query, last))


def health(site):
    answer = httpx.get(f"{site.urls[0]}/healthz", timeout=30, trust_env=False)
    return answer.status_code, {part for part, state in answer.json().items() if state == "down"}


@contextmanager
def row_held(site, key, relation="tables_table"):
    """Holds a table's row or the like, and gives a function that waits until so many others are blocked."""
    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query !~ 'tables_heartbeat'"
    with site.database() as connection, connection.transaction():
        connection.execute(f"SELECT 1 FROM {relation} WHERE id = %s FOR UPDATE", [key])
        yield lambda count: eventually(lambda: len(site.sql(blocked)) >= count)
