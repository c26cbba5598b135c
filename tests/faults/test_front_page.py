"""The admin's front page, on a site of several processes."""

import httpx

from tests.games.tables.lines import gutter
from tests.support.rig import eventually

SIGN_IN = """
from games.players.models import Player
from tests.browser.full_site import session_of
print(session_of(Player.objects.create(username="steward", is_staff=True, is_superuser=True)))
"""


def test_it_shows_a_workers_error_while_redis_is_down(site, switches, ann):
    cookies = {"sessionid": site.manage("shell", "--no-imports", "--command", SIGN_IN).strip()}
    table = ann.open(bots=[1])
    summary = f"games.tables.tasks.handle_due_table ({table})"
    with switches.on("bot-raises", table):
        for _ in range(2):
            ann.bowl(table, gutter(1)).raise_for_status()
        query = "SELECT exception, frames FROM status_recenterror WHERE summary = %s"
        ((exception, frames),) = eventually(lambda: site.sql(query, summary))
        ann.resign(table).raise_for_status()
    assert exception == "RuntimeError"
    assert "games.tables.actions.due:" in frames

    site.services.redis.stop()
    page = httpx.get(
        f"{site.urls[0]}/admin/", cookies=cookies, timeout=30, trust_env=False
    ).raise_for_status()
    for said in summary, "Start Redis again", "does not back up PostgreSQL":
        assert said in page.text
