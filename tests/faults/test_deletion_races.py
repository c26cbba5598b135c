"""An account is deleted while a tournament rewrites its players' notices."""

from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.conftest import PASSWORD
from tests.support.rig import eventually

ADD_NOTICE = """INSERT INTO notifications_notice (player_id, kind, topic, key, text, path,
    by_mail, in_lobby, mail_failures, created_at, send_at, expires_at)
    SELECT id, 'tournament', 'race', '', %s, '/', false, true, 0, now(), now(), now() + interval '1 hour'
    FROM players_player WHERE username {} 'leaver' LIMIT 1 RETURNING id"""
WITHDRAW = "UPDATE notifications_notice SET expires_at = now() WHERE id = %s"
BLOCKED = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'notifications_notice'"


def test_a_deletion_holds_no_notice_while_it_waits_for_another(site, tokens):
    with httpx.Client(base_url=site.urls[0], timeout=30, trust_env=False) as browser:

        def post(path, **fields):
            return browser.post(path, data=fields, headers={"X-CSRFToken": browser.cookies["csrftoken"]})

        browser.get("/accounts/signup/")
        post("/accounts/signup/", username="leaver", password1=PASSWORD)
        [own] = site.sql(ADD_NOTICE.format("="), "Your match is called.")
        [opponents] = site.sql(ADD_NOTICE.format("<>"), "You bowl leaver next.")
        with ThreadPoolExecutor() as threads, site.database() as tournament, tournament.transaction():
            tournament.execute(WITHDRAW, opponents)
            deleting = threads.submit(post, "/account/delete", password=PASSWORD)
            eventually(lambda: site.sql(BLOCKED))
            tournament.execute(WITHDRAW, own)
    assert deleting.result().status_code == 302
    [(text,)] = site.sql("SELECT text FROM notifications_notice WHERE topic = 'race'")
    assert text.startswith("You bowl Former bowler")
