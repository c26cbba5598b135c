"""Give translatable names to what the admin shows of a league. No column changes."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('leagues', '0008_plainer_labels'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='bowler',
            options={'ordering': ('name', 'id'), 'verbose_name': 'bowler', 'verbose_name_plural': 'bowlers'},
        ),
        migrations.AlterModelOptions(
            name='league',
            options={'verbose_name': 'league', 'verbose_name_plural': 'leagues'},
        ),
        migrations.AlterModelOptions(
            name='team',
            options={'ordering': ('id',), 'verbose_name': 'team', 'verbose_name_plural': 'teams'},
        ),
        migrations.AlterModelOptions(
            name='week',
            options={'ordering': ('number',), 'verbose_name': 'week', 'verbose_name_plural': 'weeks'},
        ),
        migrations.AlterField(
            model_name='bowler',
            name='league',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='bowlers', to='leagues.league', verbose_name='league'),
        ),
        migrations.AlterField(
            model_name='bowler',
            name='player',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='league_entries', to=settings.AUTH_USER_MODEL, verbose_name='player'),
        ),
        migrations.AlterField(
            model_name='league',
            name='created_at',
            field=models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name='created at'),
        ),
        migrations.AlterField(
            model_name='league',
            name='organizers',
            field=models.ManyToManyField(related_name='organized_leagues', to=settings.AUTH_USER_MODEL, verbose_name='organizers'),
        ),
        migrations.AlterField(
            model_name='league',
            name='previous',
            field=models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='following', to='leagues.league', verbose_name='previous season'),
        ),
        migrations.AlterField(
            model_name='league',
            name='season',
            field=models.PositiveSmallIntegerField(default=1, verbose_name='season'),
        ),
        migrations.AlterField(
            model_name='week',
            name='closes_at',
            field=models.DateTimeField(verbose_name='closes at'),
        ),
        migrations.AlterField(
            model_name='week',
            name='kind',
            field=models.CharField(choices=[('regular', 'Regular'), ('position', 'Position round'), ('playoff', 'Playoff')], default='regular', max_length=10, verbose_name='kind'),
        ),
        migrations.AlterField(
            model_name='week',
            name='number',
            field=models.PositiveSmallIntegerField(verbose_name='number'),
        ),
        migrations.AlterField(
            model_name='week',
            name='opens_at',
            field=models.DateTimeField(verbose_name='opens at'),
        ),
        migrations.AlterField(
            model_name='week',
            name='status',
            field=models.CharField(choices=[('upcoming', 'Upcoming'), ('open', 'Open'), ('closed', 'Closed')], default='upcoming', max_length=10, verbose_name='status'),
        ),
    ]
