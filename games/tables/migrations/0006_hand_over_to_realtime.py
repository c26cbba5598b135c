from django.db import migrations

from games.core.migration_operations import HandOverModel


class Migration(migrations.Migration):
    dependencies = [("tables", "0005_table_source"), *HandOverModel.dependencies]

    operations = [
        HandOverModel("Heartbeat", to="realtime.Heartbeat"),
        HandOverModel("Outage", to="realtime.Outage"),
    ]
