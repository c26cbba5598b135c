import pytest
from django.db import connection

from games.core.database import prepared_statements
from games.players.models import Player


def ids_named(name):
    return list(Player.objects.filter(username=name).values_list("id", flat=True))


@pytest.mark.parametrize("is_allowed", [True, False])
def test_only_a_query_inside_the_block_is_prepared_and_only_if_allowed(make_player, monkeypatch, is_allowed):
    ann = make_player("ann")
    if not is_allowed:
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "prepare_threshold", None)
    with prepared_statements():
        assert ids_named("ann") == [ann.pk]
    assert Player.objects.filter(email="nobody@example.org").count() == 0
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT statement FROM pg_prepared_statements")
            prepared = " ".join(statement for (statement,) in cursor)
        assert ('"username" = $1' in prepared, "COUNT" in prepared) == (is_allowed, False)
