from games.tables.models import Table


def check(old):
    """An upgrade gives each table its source."""
    league_table, *others = old.get_model("tables.Table").objects.values_list("id", flat=True)
    # The stored games were all bowled at an alley, so none has a table yet.
    old.get_model("leagues.Game").objects.filter(pk=1).update(table=league_table)

    yield

    assert Table.objects.get(source="league").id == league_table
    assert set(Table.objects.filter(source="casual").values_list("id", flat=True)) == set(others) != set()
