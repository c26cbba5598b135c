import pytest
from django.db import connections

from games.core.compiled_queries import CompiledQuery
from games.players.models import Player

pytestmark = pytest.mark.django_db


@CompiledQuery
def active_players_named(name):
    return Player.objects.filter(is_active=True, username=name)


def test_each_call_reads_the_rows_that_its_own_key_has_now():
    ann, bob = Player.objects.bulk_create([Player(username="ann"), Player(username="bob's %s")])
    assert active_players_named("ann") == [ann]
    assert active_players_named("bob's %s") == [bob]
    assert active_players_named("cyd") == []
    Player.objects.filter(pk=ann.pk).update(is_active=False)
    assert active_players_named("ann") == []


def test_each_kind_of_database_gets_its_own_sql(monkeypatch):
    built_for = []

    @CompiledQuery
    def players_named(name):
        built_for.append(connections["default"].vendor)
        return Player.objects.filter(username=name)

    for vendor in ("one", "other", "one"):
        monkeypatch.setattr(connections["default"], "vendor", vendor)
        players_named("ann")
    assert built_for == ["one", "other"]


def test_a_query_that_changes_its_key_is_refused():
    with pytest.raises(ValueError, match="unchanged"):
        CompiledQuery(lambda name: Player.objects.filter(username=name.upper()))("ann")
