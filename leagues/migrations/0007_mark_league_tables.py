"""Give the tables of stored league games their source. Every other table is casual."""

from typing import Any

from django.db import migrations


def mark(apps: Any, _schema_editor: Any) -> None:
    apps.get_model("tables", "Table").objects.filter(league_game__isnull=False).update(source="league")


class Migration(migrations.Migration):
    dependencies = [("leagues", "0006_stored_seasons"), ("tables", "0005_table_source")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
