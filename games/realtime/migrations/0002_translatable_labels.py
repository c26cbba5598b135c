"""Labels only: no column changes."""

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('realtime', '0001_initial'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='outage',
            options={'verbose_name': 'outage', 'verbose_name_plural': 'outages'},
        ),
        migrations.AlterField(
            model_name='heartbeat',
            name='part',
            field=models.CharField(choices=[('web', 'Web server'), ('sweep', 'Sweep')], max_length=10, primary_key=True, serialize=False),
        ),
        migrations.AlterField(
            model_name='outage',
            name='ended_at',
            field=models.DateTimeField(db_index=True, verbose_name='ended at'),
        ),
        migrations.AlterField(
            model_name='outage',
            name='part',
            field=models.CharField(choices=[('web', 'Web server'), ('sweep', 'Sweep')], max_length=10, verbose_name='part of the site'),
        ),
        migrations.AlterField(
            model_name='outage',
            name='started_at',
            field=models.DateTimeField(verbose_name='started at'),
        ),
    ]
