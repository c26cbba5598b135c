"""The tables are renamed, not copied. The ratings app takes them up in its first migration."""

from django.db import migrations

from games.core.migration_operations import HandOverModel


class Migration(migrations.Migration):
    dependencies = [("scorebook", "0005_count_finished_cards"), *HandOverModel.dependencies]

    operations = [
        HandOverModel("Duel", to="ratings.Duel"),
        HandOverModel("Result", to="ratings.Result"),
        HandOverModel("Rivalry", to="ratings.Rivalry"),
        HandOverModel("Record", to="ratings.Record"),
        HandOverModel("Ledger", to="ratings.RatingLock"),
    ]
