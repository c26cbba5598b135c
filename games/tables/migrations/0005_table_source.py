from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_remove_table_leaver")]

    operations = [
        migrations.AddField(
            model_name="table",
            name="source",
            field=models.CharField(
                choices=[("casual", "Casual"), ("league", "League")], default="casual", max_length=10
            ),
        ),
    ]
