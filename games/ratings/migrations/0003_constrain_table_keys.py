"""A table's lock no longer blocks the check of a foreign key, so these keys can be constraints."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('ratings', '0002_pending_game'),
        ('tables', '0006_hand_over_to_realtime'),
    ]

    operations = [
        migrations.AlterField(
            model_name='duel',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='duels', to='tables.table'),
        ),
        migrations.AlterField(
            model_name='result',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tables.table'),
        ),
    ]
