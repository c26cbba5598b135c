"""Two requests for one game, held at a lock until both have arrived, on two web processes."""

from concurrent.futures import ThreadPoolExecutor

from tests.faults.steps import row_held
from tests.support.rig import eventually


def test_crossed_rematch_offers_make_one_table(site, ann, bob, table):
    ann.resign(table).raise_for_status()
    with ThreadPoolExecutor() as threads, row_held(site, table) as wait_for_blocked:
        offers = [threads.submit(each.http.post, f"/tables/{table}/rematch") for each in (ann, bob)]
        wait_for_blocked(2)
    made = [offer.result().json()["table"] for offer in offers]
    assert made.count(None) == 1
    assert ann.http.get(f"/tables/{table}/rematch").json()["table"] in set(made) - {None}


def test_two_who_ask_for_a_game_at_once_meet(site, ann, bob):
    def pair(player):
        return player.http.post("/pairing", json={"ruleset": "world"}).json()["id"]

    ann.resign(pair(ann)).raise_for_status()
    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'company_pool'"
    with ThreadPoolExecutor() as threads, site.database() as connection, connection.transaction():
        connection.execute("SELECT 1 FROM company_pool FOR UPDATE")
        asked = [threads.submit(pair, player) for player in (ann, bob)]
        eventually(lambda: len(site.sql(blocked)) == 2)
    (table,) = {each.result() for each in asked}
    assert ann.state(table)["status"] == "playing"


def test_one_report_sent_twice_at_once_is_stored_once(site, ann, bob, table):
    reporter, reported = ann.state(table)["seats"]
    path, body = f"/players/{reported['name']}/reports", {"reason": "program"}
    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query !~ 'tables_heartbeat'"
    with ThreadPoolExecutor() as threads, site.database() as connection, connection.transaction():
        # Without the action's lock, both would insert, and wait here only to check the key.
        connection.execute("SELECT 1 FROM players_player WHERE id = %s FOR UPDATE", [reporter["player"]])
        sent = [threads.submit(ann.http.post, path, json=body) for _ in range(2)]
        eventually(lambda: len(site.sql(blocked)) >= 2)
    assert [each.result().status_code for each in sent] == [200, 200]
    assert len(site.sql("SELECT 1 FROM ratings_report WHERE reporter_id = %s", reporter["player"])) == 1
