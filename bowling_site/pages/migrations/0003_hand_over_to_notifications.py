"""The tables are renamed and not copied. The notifications app takes them up in its first migration."""

from django.db import migrations

MODELS = ("device", "notice", "unsubscription")


class Migration(migrations.Migration):
    dependencies = [("home", "0002_expire_lapsed_notices")]

    operations = [
        *(migrations.RemoveField("notice", name) for name in ("table", "roll", "challenge")),
        *(migrations.AlterModelTable(name, f"notifications_{name}") for name in MODELS),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel(name) for name in MODELS]),
    ]
