import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="PendingGame",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tables.table",
                    ),
                ),
                ("retry_at", models.DateTimeField(help_text="When to try again, after an error.", null=True)),
            ],
        ),
    ]
