import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.cache import cache

from games.players.models import Player
from games.players.tokens import digest_of, issue_token
from games.solitaire.actions import deal
from games.tables.actions.bowling import Attempt, bowl
from games.tables.actions.seating import open_table
from games.tables.options import TableOptions
from tests.games.tables import conftest
from tests.games.tables.lines import bowl_next, gutter, some_pins

seated = conftest.seated


@pytest.fixture
def download(client, ann):
    def files():
        archive = ZipFile(BytesIO(client.post("/account/export").content))
        return {name.removesuffix(".jsonl"): archive.read(name).decode() for name in archive.namelist()}

    cache.delete(f"export:{ann.pk}")
    client.force_login(ann)
    return files


def test_every_model_that_points_at_a_player_is_exported_unless_its_rows_are_somebody_elses(download):
    pointers = {
        f"{model._meta.label_lower}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if field.related_model is Player
    }
    assert pointers - download().keys() == {
        "players.block.blocked",
        "ratings.report.player",
        "notifications.notice.sender",
        "leagues.ledgerentry.by",
    }


def test_it_has_my_balls_and_nothing_of_my_opponents(download, ann, bob, seated):
    table = seated(ann, bob)
    for _ in range(3):
        bowl_next(table, some_pins)
    files = download()
    rolls = files["tables.seat.player/tables.roll.seat"].splitlines()
    assert [json.loads(roll)["number"] for roll in rolls] == [1, 2]
    assert json.loads(files["player"])["username"] == "ann"


def test_it_has_no_secret_of_a_game_in_play_and_no_credential(download, ann, bob, seated):
    table, solitaire, token = seated(ann, bob), deal(ann, "sackson"), issue_token(ann, "my program")
    everything = "".join(download().values())
    assert all(known in everything for known in (table.id, solitaire.id, "my program"))
    secrets = (table.seed, table.key, table.invite, solitaire.seed, digest_of(token), ann.password)
    assert [secret for secret in secrets if secret in everything] == []


def test_a_second_export_waits_a_minute(download, client):
    download()
    assert client.post("/account/export").status_code == 429


def test_it_has_my_preferences_and_my_companions_with_their_balls(download, ann):
    table = open_table(ann, TableOptions(companions=["Mum"]))
    for number in 1, 2, 3:
        bowl(table.id, ann, Attempt(f"request-{number}", number, gutter(number)))
    files = download()
    assert json.loads(files["player"]).keys() >= {"hand", "by_hand", "speed_unit", "guest_until"}
    assert json.loads(files["companions"])["companion"] == "Mum"
    assert json.loads(files["companions/tables.roll.seat"])["number"] == 3
