from celery import Celery

from tests.faults.steps import health, row_held, seats_that_bowled, wait_for_sweeps, wait_for_the_bot
from tests.games.tables.lines import STRIKE
from tests.support.rig import eventually

ONE_FRAME_EACH = ([0, 1], [0, 1, 1])


def test_a_bot_bowls_after_its_worker_is_killed_in_its_turn(site, switches, ann):
    table = ann.open(bots=[1])
    with switches.on("bot-stalls", table):
        ann.bowl(table, STRIKE)
        eventually(lambda: switches.is_on("bot-is-thinking", table))
        site.workers[0].stop()
    assert seats_that_bowled(site, table) == [0]
    site.mend()
    wait_for_the_bot(ann, table)
    assert seats_that_bowled(site, table) in ONE_FRAME_EACH


def test_a_tournaments_bot_finishes_its_game_after_its_worker_is_killed(site, switches, ann):
    made = ann.http.post("/tournaments", json={"name": "Open", "games": 1, "bots": 1}).json()
    path = f"/tournaments/{made['id']}"

    def bots_game():
        return next(each for each in ann.http.get(path).json()["entries"] if each["bot"])["games"][0]

    ann.http.post(f"{path}/enter").raise_for_status()
    table, own = bots_game()["table"], ann.http.post(f"{path}/bowl").json()["id"]
    ann.bowl(own, STRIKE).raise_for_status()
    eventually(lambda: ann.state(table)["frame"] == 2)
    with switches.on("bot-stalls", table):
        ann.resign(own).raise_for_status()
        eventually(lambda: switches.is_on("bot-is-thinking", table))
        site.workers[0].stop()
    site.mend()
    eventually(lambda: bots_game()["state"] == "bowled")
    assert (bots_game()["pins"], site.finishes(table)) == (ann.state(table)["seats"][0]["total"], 1)


def test_a_task_delivered_twice_bowls_once(site, switches, ann):
    table, log = ann.open(bots=[1]), site.workers[0].log
    switches.turn_on("bot-stalls", table)
    ann.bowl(table, STRIKE)
    logged = len(log.read_text())
    with row_held(site, table) as wait_for_blocked:
        with Celery(broker=site.services.redis.url, set_as_current=False) as sender:
            sender.send_task("games.tables.tasks.handle_due_table", [table])
        switches.turn_off("bot-stalls", table)
        wait_for_blocked(2)
    wait_for_the_bot(ann, table)
    assert seats_that_bowled(site, table) in ONE_FRAME_EACH
    assert "Traceback" not in log.read_text()[logged:]


def test_a_bot_that_raises_is_tried_less_and_less_while_other_tables_go_on(site, switches, ann, bob):
    broken, other = ann.open(bots=[1], clock=15), bob.open(bots=[1])

    def errors():
        return site.workers[0].log.read_text().count(f"\nRuntimeError: The bot at {broken}")

    def end_an_outage():
        """Which makes the sweep look at every table."""
        site.sql("INSERT INTO realtime_outage (part, started_at, ended_at) VALUES ('web', now(), now())")

    with switches.on("bot-raises", broken):
        ann.bowl(broken, STRIKE).raise_for_status()
        bob.bowl(other, STRIKE)
        wait_for_the_bot(bob, other)
        long_rest = "SELECT 1 FROM tables_table WHERE id = %s AND due_at - clock_from >= '4 s'"
        eventually(lambda: site.sql(long_rest, broken))
        end_an_outage()
        wait_for_sweeps(site, 4)
        # At the start, after 2 s and after the outage. A sweep may cross a try, and so repeat it.
        assert 3 <= errors() <= 4
        assert health(site) == (200, set())
        assert (ann.state(broken)["status"], ann.state(broken)["turn"]) == ("playing", 1)
    end_an_outage()
    wait_for_the_bot(ann, broken)
