"""Release 1.0 left a deleted account's name in the admin's history, which also says whose name it was."""

import re
from typing import Any

from django.db import migrations


def erase_names(apps: Any, _schema_editor: Any) -> None:
    history = apps.get_model("admin", "LogEntry").objects
    about_players = history.filter(content_type__app_label="players", content_type__model="player")
    for player in apps.get_model("players", "Player").objects.exclude(deleted_at=None):
        names = set(about_players.filter(object_id=player.pk).values_list("object_repr", flat=True))
        for name in names - {player.username}:
            whole_name = re.compile(rf"(?<!\w)(?<!\w[.-]){re.escape(name)}(?![.-]?\w)", re.IGNORECASE)
            # After the deletion, the name may be somebody else's.
            for entry in history.filter(action_time__lte=player.deleted_at, change_message__icontains=name):
                entry.change_message = whole_name.sub(player.username, entry.change_message)
                entry.save(update_fields=["change_message"])
        about_players.filter(object_id=player.pk).update(object_repr=player.username)


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("home", "0003_hand_over_to_notifications"),
        ("players", "0001_initial"),
    ]

    operations = [migrations.RunPython(erase_names, migrations.RunPython.noop)]
