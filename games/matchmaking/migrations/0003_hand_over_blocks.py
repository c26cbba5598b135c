from django.db import migrations

from games.core.migration_operations import HandOverModel


class Migration(migrations.Migration):
    dependencies = [
        ("company", "0002_search"),
        ("home", "0002_expire_lapsed_notices"),  # which reads the blocks
        *HandOverModel.dependencies,
    ]

    operations = [HandOverModel("Block", to="players.Block")]
