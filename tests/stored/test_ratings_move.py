"""Release 1.0 kept its ratings in the scorebook's app."""

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction

from games.players.models import Player
from games.ratings.models import Duel, RatingLock, Record, Result, Rivalry
from tests.stored.database import stored_database

ANN, BOB, CYD = 1, 2, 3
NEW_HOMES = {"Ledger": RatingLock, "Record": Record, "Result": Result, "Rivalry": Rivalry}


def add_an_admins_rights_and_history(old):
    permissions = old.get_model("auth.Permission").objects
    ann = old.get_model("players.Player").objects.get(pk=ANN)
    ann.user_permissions.add(permissions.get(codename="view_record"))
    ann.groups.create(name="referees").permissions.add(
        *permissions.filter(codename__in=["view_result", "change_ledger"])
    )
    record_type = old.get_model("contenttypes.ContentType").objects.get(model="record")
    old.get_model("admin.LogEntry").objects.create(
        user_id=ANN, content_type=record_type, object_id="3", action_flag=2
    )


def rows_of(model, columns_from):
    return list(model.objects.order_by("pk").values(*(field.attname for field in columns_from._meta.fields)))


def assert_tables_are_as_their_models_declare():
    with connection.cursor() as cursor:
        for model in apps.get_app_config("ratings").get_models():
            meta = model._meta
            declared = {each.name for each in (*meta.indexes, *meta.constraints)}
            assert declared <= connection.introspection.get_constraints(cursor, meta.db_table).keys()
    assert {table for table in connection.introspection.table_names() if "scorebook" in table} == {
        model._meta.db_table for model in apps.get_app_config("scorebook").get_models()
    }


@pytest.mark.slow
@pytest.mark.database
def test_a_site_from_1_0_keeps_its_ratings_permissions_and_history(transactional_db, tmp_path):
    with stored_database(tmp_path) as old:
        add_an_admins_rights_and_history(old)
        moved = {new: old.get_model("scorebook", name) for name, new in NEW_HOMES.items()}
        before = [rows_of(model, model) for model in moved.values()]
        call_command("migrate", verbosity=0)

        assert [len(rows) for rows in before] == [1, 3, 3, 4]
        assert [rows_of(new, model) for new, model in moved.items()] == before
        assert Duel.objects.count() == 2
        assert [ContentType.objects.get_for_model(model).pk for model in moved] == [19, 21, 22, 23]
        assert Player.objects.get(pk=ANN).get_all_permissions() == {
            "ratings.view_record",
            "ratings.view_result",
            "ratings.change_ratinglock",
        }
        assert sorted(Permission.objects.filter(content_type=19).values_list("name", flat=True)) == [
            f"Can {verb} rating lock" for verb in ("add", "change", "delete", "view")
        ]
        assert LogEntry.objects.get().get_edited_object().rating == 1605

        assert_tables_are_as_their_models_declare()
        assert Record.objects.create(player_id=CYD, ruleset="ten-pin", solvable=False).pk == 4
        with pytest.raises(IntegrityError), transaction.atomic():
            Rivalry.objects.create(record_id=99, opponent_id=BOB, public=True)

        call_command("migrate", "scorebook", "0005", verbosity=0)
        assert old.get_model("scorebook", "Record").objects.count() == 4
        assert Permission.objects.get(codename="change_ledger").content_type.app_label == "scorebook"


def test_a_new_site_gets_the_same_tables(db):
    assert_tables_are_as_their_models_declare()
