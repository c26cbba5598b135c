from datetime import timedelta

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from games.notifications import outbox
from games.notifications.models import Device, Notice, Unsubscription
from games.notifications.push import devices
from games.players.models import Player

ANN, BOB, CYD = 1, 2, 3
AT_ROLL_3, FINISHED = "t3YajGDsAt6f", "saLHBxIUEVI6"
KEPT_COLUMNS = "id player kind topic key text path by_mail created_at mailed_at pushed_at"


def add_what_the_stored_site_lacks(old):
    def add(model, **fields):
        return old.get_model(model).objects.create(**fields)

    def add_notice(key, player, kind, topic, **fields):
        add("home.Notice", key=key, player_id=player, kind=kind, topic=topic, expires_at=tomorrow, **fields)

    tomorrow = timezone.now() + timedelta(days=1)
    add_notice("owed", ANN, "turn", f"table/{AT_ROLL_3}", table_id=AT_ROLL_3, roll=3, mailed_at=tomorrow)
    add_notice("bowled", BOB, "turn", f"table/{AT_ROLL_3}", table_id=AT_ROLL_3, roll=1)
    add_notice("ended", BOB, "turn", f"table/{FINISHED}", table_id=FINISHED, roll=5)
    add_notice("reminder", BOB, "league", "league/x/1")
    # In the stored site, Bob has blocked Cyd.
    for key, opponent in (("open", ANN), ("blocked", BOB)):
        made = add(
            "company.Challenge", challenger_id=CYD, opponent_id=opponent, clock_s=60, lapses_at=tomorrow
        )
        add_notice(key, opponent, "challenge", f"challenge/{CYD}", challenge=made)
    add("home.Device", player_id=ANN, endpoint="https://push.test/ann")
    signed = SessionStore().encode({"_auth_user_id": str(ANN), "push_device": 1})
    add("sessions.Session", session_key="anns", session_data=signed, expire_date=tomorrow)
    add("home.Device", player_id=ANN, endpoint="https://push.test/library")
    signed = SessionStore().encode({"_auth_user_id": str(ANN), "push_device": 2})
    add("sessions.Session", session_key="lapsed", session_data=signed, expire_date=timezone.now())
    device_type = old.get_model("contenttypes.ContentType").objects.get(app_label="home", model="device")
    entry = add("admin.LogEntry", user_id=ANN, content_type=device_type, object_id="1", action_flag=2)
    permission = old.get_model("auth.Permission").objects.get(codename="view_device")
    old.get_model("players.Player").objects.get(pk=ANN).user_permissions.add(permission)
    return entry


def rows_of(notices, subscriptions, unsubscriptions):
    return [
        list(notices.objects.order_by("pk").values_list(*KEPT_COLUMNS.split())),
        list(subscriptions.objects.order_by("pk").values_list("id", "player", "endpoint", "created_at")),
        list(unsubscriptions.objects.values()),
    ]


def check(old):
    """A site from 1.0 keeps its notices permissions and history."""
    entry = add_what_the_stored_site_lacks(old)
    before = rows_of(*(old.get_model("home", name) for name in ("Notice", "Device", "Unsubscription")))
    yield

    assert [len(rows) for rows in before] == [7, 2, 1]
    assert rows_of(Notice, Device, Unsubscription) == before
    assert set(outbox.current().values_list("key", "sender", "in_lobby")) == {
        ("owed", None, False),
        ("reminder", None, True),
        ("open", CYD, False),
    }
    assert list(devices.signed_in().values_list("id", "session_key")) == [(1, "anns")]
    assert Device.objects.create(player_id=BOB, endpoint="https://push.test/bob").pk == 3
    moved = ContentType.objects.filter(app_label__in=["home", "notifications"]).order_by("pk")
    assert list(moved.values_list("pk", "app_label")) == [(pk, "notifications") for pk in (1, 2, 3)]
    assert Player.objects.get(pk=ANN).get_all_permissions() == {"notifications.view_device"}
    assert LogEntry.objects.get(pk=entry.pk).get_edited_object().endpoint == "https://push.test/ann"
