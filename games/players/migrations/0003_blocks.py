"""Take up the table of blocks that matchmaking has handed over, and reword a theme."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('company', '0003_hand_over_blocks'),
        ('players', '0002_time_zone'),
    ]

    operations = [
        migrations.AlterField(
            model_name='player',
            name='theme',
            field=models.CharField(choices=[('system', 'Same as your device'), ('light', 'Light'), ('dark', 'Dark')], default='system', max_length=6, verbose_name='theme'),
        ),
        migrations.SeparateDatabaseAndState(state_operations=[
            migrations.CreateModel(
                name='Block',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('blocked', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='blocked_by', to=settings.AUTH_USER_MODEL)),
                    ('blocker', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='blocks', to=settings.AUTH_USER_MODEL)),
                ],
                options={
                    'constraints': [models.UniqueConstraint(fields=('blocker', 'blocked'), name='one_block_a_pair'), models.CheckConstraint(condition=models.Q(('blocker', models.F('blocked')), _negated=True), name='block_another')],
                },
            ),
        ]),
    ]
