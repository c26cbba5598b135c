"""What an upgrade makes of the heartbeats and outages that 1.0 stored."""

from datetime import UTC, datetime

from django.contrib.admin.models import LogEntry

from games.players.models import Player
from games.realtime.models import Heartbeat, Outage

NOON = datetime(2026, 12, 1, 12, tzinfo=UTC)


def check(old):
    """An upgrade keeps outages with their permissions and history."""

    def rows(model):
        return old.get_model(model).objects

    rows("tables.Heartbeat").update_or_create(part="web", defaults={"at": NOON})
    outage = rows("tables.Outage").create(part="web", started_at=NOON, ended_at=NOON)
    permission = rows("auth.Permission").get(codename="view_outage")
    group = rows("auth.Group").create(name="operators")
    group.permissions.add(permission)
    rows("players.Player").create(username="direct").user_permissions.add(permission)
    rows("players.Player").create(username="member").groups.add(group)
    entry = rows("admin.LogEntry").create(
        user_id=1, action_flag=2, content_type_id=permission.content_type_id, object_id=outage.pk
    )
    # This is how an upgrade sees that an older server is running.
    assert Heartbeat.objects.get(part="web").at == NOON

    yield

    assert Heartbeat.objects.get(part="web").at == NOON
    assert LogEntry.objects.get(pk=entry.pk).get_edited_object() == Outage.objects.get(ended_at=NOON)
    for name in ("direct", "member"):
        assert Player.objects.get(username=name).get_all_permissions() == {"realtime.view_outage"}
