"""Take up the tables that the home app made, with their content types."""

from collections.abc import Callable

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def move_content_types(old_label: str, new_label: str) -> Callable[..., None]:
    """Permissions and the admin's history point at these rows, so they follow."""

    def move(apps: Apps, schema_editor: object) -> None:
        content_types = apps.get_model("contenttypes", "ContentType").objects
        moved = content_types.filter(app_label=old_label, model__in=["device", "notice", "unsubscription"])
        moved.update(app_label=new_label)

    return move


class Migration(migrations.Migration):

    dependencies = [
        ('contenttypes', '0002_remove_content_type_name'),
        ('home', '0003_hand_over_to_notifications'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[
            migrations.CreateModel(
                name='Device',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('endpoint', models.CharField(max_length=2000, unique=True)),
                    ('p256dh', models.CharField(max_length=88)),
                    ('auth', models.CharField(max_length=24)),
                    ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                    ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='devices', to=settings.AUTH_USER_MODEL)),
                ],
            ),
            migrations.CreateModel(
                name='Notice',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('kind', models.CharField(choices=[('turn', 'Your turn'), ('start', "A game's start"), ('challenge', 'A challenge'), ('league', 'League reminders')], max_length=10)),
                    ('topic', models.CharField(help_text='A notice replaces earlier ones on its topic.', max_length=60)),
                    ('key', models.CharField(max_length=60)),
                    ('text', models.CharField(max_length=300)),
                    ('path', models.CharField(max_length=200)),
                    ('by_mail', models.BooleanField(default=True, help_text='Mail is too slow for a live game.')),
                    ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                    ('expires_at', models.DateTimeField(db_index=True)),
                    ('mailed_at', models.DateTimeField(null=True)),
                    ('pushed_at', models.DateTimeField(null=True)),
                    ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='notices', to=settings.AUTH_USER_MODEL)),
                ],
                options={
                    'constraints': [models.UniqueConstraint(fields=('player', 'topic', 'key'), name='one_notice_a_key')],
                },
            ),
            migrations.CreateModel(
                name='Unsubscription',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('channel', models.CharField(choices=[('push', 'By push'), ('mail', 'By mail')], max_length=4)),
                    ('kind', models.CharField(choices=[('turn', 'Your turn'), ('start', "A game's start"), ('challenge', 'A challenge'), ('league', 'League reminders')], max_length=10)),
                    ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='unsubscriptions', to=settings.AUTH_USER_MODEL)),
                ],
                options={
                    'constraints': [models.UniqueConstraint(fields=('player', 'channel', 'kind'), name='one_unsubscription')],
                },
            ),
        ]),
        migrations.RunPython(move_content_types('home', 'notifications'), move_content_types('notifications', 'home')),
    ]
