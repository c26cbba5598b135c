import logging
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from bowling_site.status.outages import recent_outages
from bowling_site.status.recorder import Recorder
from games.notifications.models import Notice
from games.ratings.models import Report
from games.realtime.models import Outage
from games.tables.actions.seating import open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from games.tables.tasks import sweep
from tests.bowling_site.status.conftest import panels, words
from tests.games.ratings import test_pending_games
from tests.games.ratings.cards import beat, committed

unratable = test_pending_games.unratable


@pytest.mark.parametrize(
    ("permission", "shown"),
    [
        ("view_table", set()),
        ("view_health", {"health", "backups"}),
        ("view_recenterror", {"errors"}),
        ("view_reportedplayer", {"reports"}),
        ("mark_player", {"reports"}),
    ],
)
def test_each_panel_needs_its_permission(client, django_user_model, permission, shown):
    helper = django_user_model.objects.create(username="helper", is_staff=True)
    helper.user_permissions.add(Permission.objects.get(codename=permission))
    client.force_login(helper)
    assert set(panels(client)) == shown


def test_an_apps_own_page_has_no_panels(admin_client):
    assert 'class="status"' not in admin_client.get("/admin/ratings/").text


def test_health_follows_the_sweep(admin_client, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    sweep()
    assert "All is well" in words(panels(admin_client)["health"])
    time_machine.shift(11)
    health = words(panels(admin_client)["health"])
    assert "Needs attention" in health
    assert "Game clocks Stopped" in health


def test_voiding_the_game_that_is_named_frees_the_ratings(admin_client, make_player, unratable, time_machine):
    ann, bob, cyd = map(make_player, ("ann", "bob", "cyd"))
    unratable.add(ann.pk)
    failing = beat(ann, bob)
    beat(bob, cyd)
    time_machine.move_to(timezone.now() + timedelta(minutes=3))
    shown = panels(admin_client)["health"]
    assert "Games waiting to be rated: 1" in words(shown)
    assert [link["href"] for link in shown.select("li a")] == [f"/admin/tables/table/{failing.id}/change/"]
    void = {"action": "void", "_selected_action": failing.id, "reason": "Stuck", "answered": "yes"}
    with committed():
        admin_client.post("/admin/tables/table/", void)
    assert "stuck" not in words(panels(admin_client)["health"])


def test_overdue_games_and_mail_that_cannot_go_are_stuck(admin_client, admin_user, settings):
    now, hour = timezone.now(), timedelta(hours=1)
    late, prompt = (open_table(admin_user, TableOptions()).id for _ in range(2))
    Table.objects.filter(id=late).update(due_at=now - hour)
    for key, fate in enumerate(
        [
            {"mail_failures": 2},
            {"mail_failures": 2, "mailed_at": now},
            {"mail_failures": 2, "expires_at": now - hour},
            {"mail_failures": 1, "mail_rejected_at": now},
            {"mail_rejected_at": now - 25 * hour},
            {},
        ]
    ):
        Notice.objects.create(player=admin_user, key=key, **{"expires_at": now + hour} | fate)
    settings.MAIL_ENABLED, settings.SITE_URL = True, ""
    health = words(panels(admin_client)["health"])
    assert (late in health, prompt in health) == (True, False)
    for said in "Mails that cannot go: 1 ", "Mails refused in the last day: 1 ", "Set SITE_URL":
        assert said in health


def test_an_outage_that_both_parts_saw_is_listed_once(admin_client):
    now = timezone.now()
    for part, from_s, to_s in ("web", 500, 490), ("web", 200, 80), ("sweep", 201, 79), ("web", 8e5, 7e5):
        start, end = (now - timedelta(seconds=seconds) for seconds in (from_s, to_s))
        Outage.objects.create(part=part, started_at=start, ended_at=end)
    assert [outage.seconds for outage in recent_outages()] == [122, 10]
    health = words(panels(admin_client)["health"])
    assert "2 minutes" in health
    assert "10 seconds" in health


def test_the_queue_leaves_out_the_readers_own_reports(admin_client, admin_user, make_player):
    ann, bob = map(make_player, ("ann", "bob"))
    for reporter, player in (ann, bob), (admin_user, bob), (ann, admin_user):
        Report.objects.create(reporter=reporter, player=player)
    Report.objects.create(reporter=bob, player=ann, closed_at=timezone.now())
    assert "1 to judge bob 2 reports, waiting 0 minutes Open" in words(panels(admin_client)["reports"])


def test_an_error_needs_attention_for_a_day_and_leads_to_its_details(admin_client, time_machine):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    logging.getLogger("games.example").error("It <broke>.")
    Recorder().save_waiting()
    errors = panels(admin_client)["errors"]
    assert "Some in the last day Fault in the program: once, now It <broke>." in words(errors)
    assert "whoever maintains it" in admin_client.get(errors.a["href"]).text
    time_machine.move_to(timezone.now() + timedelta(hours=25))
    assert "None in the last day Fault" in words(panels(admin_client)["errors"])


def test_the_page_costs_the_same_however_much_has_gone_wrong(admin_client, admin_user, django_user_model):
    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            admin_client.get("/admin/")
        return len(queries)

    count_queries()  # The first visit renews the session.
    when_quiet = count_queries()
    for number in range(7):
        player = django_user_model.objects.create(username=f"suspect{number}")
        Report.objects.create(reporter=admin_user, player=player)
        logging.getLogger(f"library{number}").error("It broke.")
    Recorder().save_waiting()
    assert count_queries() == when_quiet
    assert [len(panels(admin_client)[name].select("li")) for name in ("reports", "errors")] == [5, 5]
