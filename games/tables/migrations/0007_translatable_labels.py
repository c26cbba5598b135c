"""Labels only: no column changes."""

import django.db.models.deletion
import django.utils.timezone
import games.keys
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0006_hand_over_to_realtime'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='frame',
            options={'verbose_name': 'frame', 'verbose_name_plural': 'frames'},
        ),
        migrations.AlterModelOptions(
            name='roll',
            options={'verbose_name': 'roll', 'verbose_name_plural': 'rolls'},
        ),
        migrations.AlterModelOptions(
            name='seat',
            options={'ordering': ('table_id', 'number'), 'verbose_name': 'seat', 'verbose_name_plural': 'seats'},
        ),
        migrations.AlterModelOptions(
            name='table',
            options={'permissions': (('verify_table', 'Can verify a table'), ('extend_table', "Can extend a table's deadline"), ('void_table', 'Can void a game')), 'verbose_name': 'table', 'verbose_name_plural': 'tables'},
        ),
        migrations.AlterField(
            model_name='frame',
            name='marks',
            field=models.JSONField(verbose_name='marks'),
        ),
        migrations.AlterField(
            model_name='frame',
            name='number',
            field=models.PositiveSmallIntegerField(verbose_name='number'),
        ),
        migrations.AlterField(
            model_name='frame',
            name='seat',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='frames', to='tables.seat', verbose_name='seat'),
        ),
        migrations.AlterField(
            model_name='frame',
            name='splits',
            field=models.JSONField(help_text='Which of the marks left a split.', verbose_name='splits'),
        ),
        migrations.AlterField(
            model_name='frame',
            name='total',
            field=models.PositiveSmallIntegerField(help_text='Blank until its bonus balls are bowled.', null=True, verbose_name='total'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='bowled_at',
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name='bowled at'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='duration_ms',
            field=models.PositiveIntegerField(help_text='A copy from the recording, which is slow to load.', verbose_name='duration in ms'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='engine',
            field=models.PositiveSmallIntegerField(verbose_name='engine'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='hook_notch',
            field=models.PositiveSmallIntegerField(verbose_name='hook notch'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='number',
            field=models.PositiveSmallIntegerField(help_text="From 1, across all the table's seats.", verbose_name='number'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='rack_after',
            field=models.JSONField(verbose_name='rack after'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='rack_before',
            field=models.JSONField(verbose_name='rack before'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='recording',
            field=models.JSONField(verbose_name='recording'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='request_id',
            field=models.CharField(max_length=64, verbose_name='request ID'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='seat',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='tables.seat', verbose_name='seat'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='speed_notch',
            field=models.PositiveSmallIntegerField(verbose_name='speed notch'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='stance_notch',
            field=models.PositiveSmallIntegerField(verbose_name='stance notch'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='tables.table', verbose_name='table'),
        ),
        migrations.AlterField(
            model_name='roll',
            name='target_notch',
            field=models.PositiveSmallIntegerField(verbose_name='target notch'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='departure',
            field=models.CharField(blank=True, choices=[('resigned', 'A seat resigned'), ('timed_out', 'A seat ran out of time')], help_text='How it left the game, if it did.', max_length=10, verbose_name='departure'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='finished_at',
            field=models.DateTimeField(null=True, verbose_name='finished at'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='number',
            field=models.PositiveSmallIntegerField(help_text='From 0, in the order of bowling.', verbose_name='number'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='place',
            field=models.PositiveSmallIntegerField(null=True, verbose_name='place'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='player',
            field=models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='seats', to=settings.AUTH_USER_MODEL, verbose_name='player'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tables.table', verbose_name='table'),
        ),
        migrations.AlterField(
            model_name='table',
            name='clock_from',
            field=models.DateTimeField(help_text='Outages after this are not yet in the deadline.', null=True),
        ),
        migrations.AlterField(
            model_name='table',
            name='created_at',
            field=models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name='opened at'),
        ),
        migrations.AlterField(
            model_name='table',
            name='due_at',
            field=models.DateTimeField(help_text='When time runs out, or a bot is to bowl.', null=True, verbose_name='deadline'),
        ),
        migrations.AlterField(
            model_name='table',
            name='ending',
            field=models.CharField(blank=True, choices=[('bowled', 'Bowled to the end'), ('resigned', 'A seat resigned'), ('timed_out', 'A seat ran out of time')], max_length=10, verbose_name='ending'),
        ),
        migrations.AlterField(
            model_name='table',
            name='engine',
            field=models.PositiveSmallIntegerField(help_text='The version of the physics.', verbose_name='engine'),
        ),
        migrations.AlterField(
            model_name='table',
            name='finished_at',
            field=models.DateTimeField(null=True, verbose_name='finished at'),
        ),
        migrations.AlterField(
            model_name='table',
            name='id',
            field=models.CharField(default=games.keys.new_id, editable=False, max_length=12, primary_key=True, serialize=False, verbose_name='ID'),
        ),
        migrations.AlterField(
            model_name='table',
            name='is_rated',
            field=models.BooleanField(default=False, help_text='Whether it counts for ratings, or will if it is finished.', verbose_name='rated'),
        ),
        migrations.AlterField(
            model_name='table',
            name='lane',
            field=models.CharField(max_length=20, verbose_name='lane'),
        ),
        migrations.AlterField(
            model_name='table',
            name='next_roll',
            field=models.PositiveSmallIntegerField(default=1, verbose_name='next roll'),
        ),
        migrations.AlterField(
            model_name='table',
            name='private',
            field=models.BooleanField(default=False, verbose_name='private'),
        ),
        migrations.AlterField(
            model_name='table',
            name='ruleset',
            field=models.CharField(max_length=20, verbose_name='ruleset'),
        ),
        migrations.AlterField(
            model_name='table',
            name='source',
            field=models.CharField(choices=[('casual', 'Casual'), ('league', 'League')], default='casual', max_length=10, verbose_name='source'),
        ),
        migrations.AlterField(
            model_name='table',
            name='status',
            field=models.CharField(choices=[('waiting', 'Waiting'), ('playing', 'Playing'), ('finished', 'Finished'), ('cancelled', 'Cancelled'), ('void', 'Void')], default='waiting', max_length=10, verbose_name='status'),
        ),
        migrations.AlterField(
            model_name='table',
            name='turn',
            field=models.PositiveSmallIntegerField(help_text='The number of the seat that is up.', null=True, verbose_name='turn'),
        ),
        migrations.AlterField(
            model_name='table',
            name='version',
            field=models.PositiveIntegerField(default=0, help_text='Goes up by one with every change.', verbose_name='version'),
        ),
    ]
