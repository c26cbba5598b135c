"""What an upgrade makes of the tables that 1.0 stored."""

from django.core.management import call_command

from games.tables.models import Table
from tests.stored.database import stored_database


def test_an_upgrade_gives_each_table_its_source(transactional_db, tmp_path):
    with stored_database(tmp_path) as apps:
        league_table, *others = apps.get_model("tables.Table").objects.values_list("id", flat=True)
        # The stored games were all bowled at an alley, so none has a table yet.
        apps.get_model("leagues.Game").objects.filter(pk=1).update(table=league_table)

        call_command("migrate", verbosity=0)

        assert Table.objects.get(source="league").id == league_table
        assert set(Table.objects.filter(source="casual").values_list("id", flat=True)) == set(others) != set()
