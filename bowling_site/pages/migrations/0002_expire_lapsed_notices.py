"""A notice used to lapse with its roll or its challenge. Those columns are going, so write the lapses down."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone


def expire_lapsed_notices(apps: Any, schema_editor: object) -> None:
    now = timezone.now()
    unbowled = apps.get_model("tables", "Table").objects.filter(
        pk=OuterRef("table"), status="playing", next_roll=OuterRef("roll")
    )
    blocks = apps.get_model("company", "Block").objects.filter(
        blocker=OuterRef("opponent"), blocked=OuterRef("challenger")
    )
    unanswered = apps.get_model("company", "Challenge").objects.filter(
        ~Exists(blocks), pk=OuterRef("challenge"), answer=""
    )
    lapsed = Q(~Exists(unbowled), table__isnull=False) | Q(~Exists(unanswered), challenge__isnull=False)
    apps.get_model("home", "Notice").objects.filter(lapsed, expires_at__gt=now).update(expires_at=now)


class Migration(migrations.Migration):
    dependencies = [("home", "0001_initial")]

    operations = [migrations.RunPython(expire_lapsed_notices, migrations.RunPython.noop)]
