from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group

from games.players.models import Block, Player

ANN, BOB, CYD = 1, 2, 3


def check(old):
    """A site from 1.0 keeps its blocks with their permissions and history."""
    (stored,) = old.get_model("company.Block").objects.values_list("id", "blocker", "blocked")
    permissions = old.get_model("auth.Permission").objects
    view, delete = permissions.get(codename="view_block"), permissions.get(codename="delete_block")
    old.get_model("players.Player").objects.get(pk=CYD).user_permissions.add(view)
    old.get_model("auth.Group").objects.create(name="Stewards").permissions.add(delete)
    entry = old.get_model("admin.LogEntry").objects.create(
        user_id=ANN, content_type_id=view.content_type_id, object_id=stored[0], action_flag=2
    )
    yield

    assert list(Block.objects.values_list("id", "blocker", "blocked")) == [(stored[0], BOB, CYD)]
    cyd = Player.objects.get(pk=CYD)
    cyd.groups.add(Group.objects.get(name="Stewards"))
    assert cyd.get_all_permissions() == {"players.view_block", "players.delete_block"}
    assert LogEntry.objects.get(pk=entry.pk).get_edited_object() == Block.objects.get()
    assert Block.objects.create(blocker_id=ANN, blocked_id=CYD).pk > stored[0]
