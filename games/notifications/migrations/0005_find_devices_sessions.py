"""A session knew its device. Now a device knows its session too."""

from django.apps.registry import Apps
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.utils import timezone


def find_sessions(apps: Apps, schema_editor: object) -> None:
    devices = apps.get_model("notifications", "Device").objects
    live = apps.get_model("sessions", "Session").objects.filter(expire_date__gt=timezone.now())
    for key, signed in live.values_list("session_key", "session_data").iterator():
        session = SessionStore().decode(signed)
        if "push_device" in session:
            devices.filter(pk=session["push_device"], player=session.get("_auth_user_id")).update(session_key=key)


class Migration(migrations.Migration):
    dependencies = [("notifications", "0004_retries_and_sessions"), ("sessions", "0001_initial")]

    operations = [migrations.RunPython(find_sessions, migrations.RunPython.noop)]
