"""Two presses at the same moment make one attempt at a stop, and one daily open."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from tests.conftest import PASSWORD
from tests.faults import test_races
from tests.support.rig import eventually

has_lock, the_rule = test_races.has_lock, test_races.the_rule

BLOCKED = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE %s"
ENTERED = """SELECT tournament_id FROM tournaments_entry JOIN players_player p ON p.id = player_id
    WHERE username = %s"""


@contextmanager
def signed_up(site, name):
    """Give a function that posts a form as a new player, who afterwards gives up any stop."""
    with httpx.Client(timeout=30, trust_env=False) as browser:

        def post(url, **fields):
            return browser.post(url, data=fields, headers={"X-CSRFToken": browser.cookies["csrftoken"]})

        browser.get(f"{site.urls[0]}/accounts/signup/")
        post(f"{site.urls[0]}/accounts/signup/", username=name, password1=PASSWORD)
        yield post
        for (tournament_id,) in site.sql(ENTERED, name):
            post(f"{site.urls[0]}/tour/{tournament_id}/give-up")


def test_two_tabs_that_start_a_stop_at_once_share_an_attempt(site, switches, has_lock, the_rule):
    name = "locked-tourist" if has_lock else "unlocked-tourist"
    if not has_lock:
        switches.turn_on("no-lock", name)
    with signed_up(site, name) as post:
        with ThreadPoolExecutor() as threads, site.database() as connection, connection.transaction():
            connection.execute("SELECT 1 FROM players_player WHERE username = %s FOR UPDATE", [name])
            sent = [threads.submit(post, f"{url}/tour/bowl") for url in site.urls]
            eventually(lambda: len(site.sql(BLOCKED, '%"players_player"%')) >= len(sent))
        attempts = site.sql(ENTERED, name)
    assert [each.result().status_code for each in sent] == [302, 302]
    with the_rule:
        assert len(attempts) == 1


def test_two_people_who_are_first_into_the_daily_open_share_it(site):
    with signed_up(site, "early-bird") as one, signed_up(site, "early-worm") as other:
        posts = zip((one, other), site.urls, strict=True)
        with ThreadPoolExecutor() as threads, site.database() as connection, connection.transaction():
            connection.execute("LOCK TABLE tournaments_tournament IN SHARE MODE")
            sent = [threads.submit(post, f"{url}/daily-open/bowl") for post, url in posts]
            eventually(lambda: len(site.sql(BLOCKED, 'INSERT INTO "tournaments_tournament"%')) >= len(sent))
    assert [each.result().status_code for each in sent] == [302, 302]
    assert site.sql(ENTERED, "early-bird") == site.sql(ENTERED, "early-worm") != []
