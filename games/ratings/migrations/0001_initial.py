"""Take up the tables that the scorebook handed over."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('scorebook', '0006_hand_over_to_ratings'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[
            migrations.CreateModel(
                name='RatingLock',
                fields=[
                    ('ruleset', models.CharField(max_length=20, primary_key=True, serialize=False)),
                ],
            ),
            migrations.CreateModel(
                name='Record',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ruleset', models.CharField(max_length=20)),
                    ('solvable', models.BooleanField(verbose_name='on solvable lanes')),
                    ('games', models.PositiveIntegerField(default=0, verbose_name='complete games')),
                    ('pinfall', models.PositiveIntegerField(default=0)),
                    ('high_game', models.PositiveSmallIntegerField(null=True)),
                    ('high_series', models.PositiveSmallIntegerField(null=True)),
                    ('latest_totals', models.JSONField(default=list)),
                    ('counts', models.JSONField(default=dict)),
                    ('rating', models.IntegerField(null=True)),
                    ('rated_games', models.PositiveIntegerField(default=0)),
                    ('qualifying_games', models.PositiveIntegerField(default=0)),
                    ('whole_rated_games', models.PositiveIntegerField(default=0)),
                    ('rated_pinfall', models.PositiveIntegerField(default=0)),
                    ('rated_high_game', models.PositiveSmallIntegerField(null=True)),
                    ('rated_average', models.FloatField(null=True)),
                    ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='records', to=settings.AUTH_USER_MODEL)),
                ],
            ),
            migrations.CreateModel(
                name='Result',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('finished_at', models.DateTimeField()),
                    ('total', models.PositiveSmallIntegerField()),
                    ('place', models.PositiveSmallIntegerField()),
                    ('whole', models.BooleanField(verbose_name='bowled to the end')),
                    ('left_early', models.BooleanField()),
                    ('counts', models.JSONField()),
                    ('rated', models.BooleanField()),
                    ('qualifies', models.BooleanField(default=False, verbose_name='counts towards being ranked')),
                    ('mu', models.FloatField(null=True, verbose_name='skill afterwards')),
                    ('sigma', models.FloatField(null=True, verbose_name='uncertainty afterwards')),
                    ('rating_change', models.IntegerField(null=True)),
                    ('record', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='results', to='ratings.record')),
                    ('table', models.ForeignKey(db_constraint=False, on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tables.table')),
                ],
            ),
            migrations.CreateModel(
                name='Rivalry',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('public', models.BooleanField()),
                    ('games', models.PositiveIntegerField(default=0)),
                    ('wins', models.PositiveIntegerField(default=0)),
                    ('losses', models.PositiveIntegerField(default=0)),
                    ('opponent', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                    ('record', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='rivalries', to='ratings.record')),
                ],
            ),
            migrations.CreateModel(
                name='Duel',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('weight', models.FloatField(help_text='From 0 to 1: the share of the usual change in rating.')),
                    ('qualifies', models.BooleanField(verbose_name='counts towards being ranked')),
                    ('opponent', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                    ('player', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                    ('table', models.ForeignKey(db_constraint=False, db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='duels', to='tables.table')),
                ],
                options={
                    'constraints': [models.UniqueConstraint(fields=('table', 'player', 'opponent'), name='one_duel')],
                },
            ),
            migrations.AddIndex(
                model_name='record',
                index=models.Index(fields=['ruleset', '-rating', 'player'], name='record_by_rating'),
            ),
            migrations.AddIndex(
                model_name='record',
                index=models.Index(fields=['ruleset', '-rated_high_game', 'player'], name='record_by_high_game'),
            ),
            migrations.AddIndex(
                model_name='record',
                index=models.Index(fields=['ruleset', '-rated_average', 'player'], name='record_by_average'),
            ),
            migrations.AddConstraint(
                model_name='record',
                constraint=models.UniqueConstraint(fields=('player', 'ruleset', 'solvable'), name='one_record'),
            ),
            migrations.AddIndex(
                model_name='result',
                index=models.Index(fields=['record', 'finished_at'], name='result_by_finish'),
            ),
            migrations.AddIndex(
                model_name='result',
                index=models.Index(fields=['record', 'rated', 'finished_at'], name='rated_result_by_record'),
            ),
            migrations.AddIndex(
                model_name='result',
                index=models.Index(condition=models.Q(('rated', True)), fields=['finished_at'], name='rated_result'),
            ),
            migrations.AddConstraint(
                model_name='result',
                constraint=models.UniqueConstraint(fields=('record', 'table'), name='one_result_a_game'),
            ),
            migrations.AddIndex(
                model_name='rivalry',
                index=models.Index(fields=['record', 'public', '-games', 'opponent'], name='rivalry_by_games'),
            ),
            migrations.AddConstraint(
                model_name='rivalry',
                constraint=models.UniqueConstraint(fields=('record', 'opponent', 'public'), name='one_rivalry'),
            ),
        ]),
    ]
