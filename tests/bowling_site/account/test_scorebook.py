"""A player's visits in their account's export and deletion."""

import json

import pytest
from django.apps import apps
from django.db import connection

from games.scorebook.actions import deleting
from games.scorebook.models import AlleyCard, Visit
from leagues.models import Game
from tests.bowling_site.account import test_export
from tests.bowling_site.account.test_deletion import delete, models_that_mention
from tests.leagues import conftest as leagues
from tests.leagues.from_scorebook.steps import enter, kept
from tests.leagues.night.steps import browser_of

download, make_league = test_export.download, leagues.make_league


@pytest.fixture
def visit(ann, bob):
    kept(bob, {"Stranger": [111]})
    visit = kept(ann, {"Bowler 1A": ["9- " * 10, 187], "Grandmother": ["X"]})
    Visit.objects.filter(id=visit.id).update(alley="Sunset Lanes", notes="My knee hurt")
    visit.games.first().receipts.create(request_id="first-ball")
    visit.receipts.create(request_id="next-game")
    ann.history_imports.create(file_name="Winter.csv", card_count=0, added={})
    return visit


def test_the_export_has_each_row_of_my_visits_once_and_nothing_secret_or_derived(download, visit):
    files = {name: text for name, text in download().items() if name.startswith("scorebook.")}
    rows = [
        (name.split(".")[-2], json.loads(line)) for name, text in files.items() for line in text.splitlines()
    ]
    assert sorted(model for model, _row in rows) == sorted(
        [
            "visit",
            "visitreceipt",
            "receipt",
            "historyimport",
            *["visitbowler", "alleygame"] * 2,
            *["alleycard"] * 3,
        ]
    )
    assert {row["stated_total"] for model, row in rows if model == "alleycard"} == {None, 187}
    assert {column for _model, row in rows for column in row}.isdisjoint(
        {"share_key", *AlleyCard.COUNTED_FIELDS}
    )
    everything = "".join(files.values())
    assert all(own in everything for own in ("Sunset Lanes", "My knee hurt", "Grandmother", '["9", "-"]'))
    assert "Stranger" not in everything


def test_deletion_erases_my_visits_and_a_league_keeps_their_scores(client, ann, visit, make_league):
    enter(browser_of(make_league(teams=2).organizers.get()), visit)
    assert Game.objects.filter(card__game__visit=visit).count() == 2
    delete(ann)
    assert sorted(Game.objects.values_list("score", "card")) == [(90, None), (187, None)]
    left = {model.__name__: model.objects.count() for model in apps.get_app_config("scorebook").get_models()}
    assert {name: count for name, count in left.items() if count} == dict.fromkeys(
        ["Visit", "VisitBowler", "AlleyGame", "AlleyCard"], 1
    )
    assert models_that_mention("Grandmother") == []
    assert client.get(f"/scorebook/shared/{Visit.objects.get().games.get().share_key}").status_code == 200


def test_a_long_scorebook_is_deleted_in_parts_since_a_query_holds_only_so_many_values(ann, monkeypatch):
    monkeypatch.setattr(deleting, "VISITS_A_DELETION", 2)
    for _visit in range(5):
        kept(ann, {"Ann": [150, 160, 170]})
    unlinked = []

    def note_cards(execute, sql, values, *more):
        if sql.startswith('UPDATE "leagues_game" SET "card_id"'):
            unlinked.append(len(values))
        return execute(sql, values, *more)

    with connection.execute_wrapper(note_cards):
        delete(ann)
    assert (unlinked, Visit.objects.count()) == ([6, 6, 3], 0)
