"""Give older notices what their kind used to imply."""

from django.apps.registry import Apps
from django.db import migrations


def fill_in(apps: Apps, schema_editor: object) -> None:
    notices = apps.get_model("notifications", "Notice").objects
    for topic in set(notices.filter(kind="challenge").values_list("topic", flat=True)):
        notices.filter(topic=topic).update(sender_id=int(topic.removeprefix("challenge/")))
    notices.filter(kind="league").update(in_lobby=True)


class Migration(migrations.Migration):
    dependencies = [("notifications", "0002_sender_and_delay")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
