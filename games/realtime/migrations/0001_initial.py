"""Take up the two models that the tables app has handed over."""

from django.db import migrations, models

PARTS = [("web", "Web"), ("sweep", "Sweep")]


class Migration(migrations.Migration):
    dependencies = [("tables", "0006_hand_over_to_realtime")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Heartbeat",
                    fields=[
                        ("part", models.CharField(choices=PARTS, max_length=10, primary_key=True, serialize=False)),
                        ("at", models.DateTimeField()),
                    ],
                ),
                migrations.CreateModel(
                    name="Outage",
                    fields=[
                        ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                        ("part", models.CharField(choices=PARTS, max_length=10)),
                        ("started_at", models.DateTimeField()),
                        ("ended_at", models.DateTimeField(db_index=True)),
                    ],
                ),
            ]
        ),
        migrations.AlterModelTable("Heartbeat", "tables_heartbeat"),
    ]
