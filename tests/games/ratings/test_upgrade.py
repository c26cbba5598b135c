"""The data migrations, run on records that are put back as release 1.0 would have left them."""

from datetime import timedelta
from functools import cache
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from games.ratings.actions import rebuild_records
from games.ratings.models import Duel, Record, Result
from games.ratings.tallies import recount_record
from games.tables.actions.moderation import void
from tests.games.ratings.cards import CLEAR, NINETY, PERFECT, TWO_HUNDRED, X, beat, game, resign
from tests.games.ratings.test_farming import by_resigning, newcomers
from tests.games.ratings.test_ratings import ratings, stored_records

__all__ = ["newcomers"]

# A ten with the third ball, a spare and a strike, three times, then X 8 1: 49 + 49 + 58 + 19.
THREE_BALLS = [(7, 10), (7,), CLEAR, (5,), CLEAR, X] * 3 + [X, (7, 10), (7,)]


@cache
def models_of_the_time():
    return MigrationLoader(None).project_state(("ratings", "0001_initial")).apps


def get_moved_model(app_label, name):
    """These migrations ran before the scorebook handed its tables over, and here they run after."""
    return models_of_the_time().get_model(app_label.replace("scorebook", "ratings"), name)


def run(migration):
    (operation,) = import_module(f"games.scorebook.migrations.{migration}").Migration.operations
    operation.code(SimpleNamespace(get_model=get_moved_model), None)


def weigh_as_release_1_0_did():
    Duel.objects.all().delete()
    Result.objects.update(qualifies=False)
    Record.objects.update(qualifying_games=0)
    run("0004_fill_duels")


@pytest.mark.parametrize(
    ("ruleset", "card", "total"),
    [("ten-pin", TWO_HUNDRED, 200), ("world", TWO_HUNDRED[:-2], 222), ("candlepin", THREE_BALLS, 175)],
)
def test_a_finished_card_that_was_dropped_is_counted(players, ruleset, card, total):
    ann, bob, *_ = players
    options = {"ruleset": ruleset, "lane": "sport"}
    game({ann: card, bob: card}, **options)
    cut_short = resign(game({ann: card, bob: card[:-1]}, **options).id, bob).table
    game({ann: card, bob: card}, **options)
    resign(game({ann: [X], bob: [X]}, **options).id, ann)
    right = stored_records()
    cut_short.results.update(whole=False, counts={})
    recount_record(ann.records.get())
    assert ann.records.get().games == 2

    run("0005_count_finished_cards")
    assert ann.records.values_list("games", "high_series", "rated_average").get() == (3, 3 * total, total)
    assert stored_records() == right


def test_an_old_rating_outlives_a_rebuild_and_a_void(players, newcomers):
    ann, bob, cyd, _ = players
    unrelated = beat(bob, cyd)
    for puppet in newcomers:
        for _ in range(3):
            by_resigning(ann, puppet)
    weigh_as_release_1_0_did()
    assert ann.records.get().qualifying_games == 30
    rebuild_records("ten-pin")
    void(unrelated.id)
    # What release 1.0 gave for these thirty games.
    assert (ratings(ann), ann.records.get().is_provisional) == ([2380], False)


def test_old_games_weigh_by_the_lead_of_the_last_thirty_days(players, time_machine):
    ann, bob, cyd, _ = players
    tables = [beat(ann, bob), beat(ann, bob), beat(bob, ann)]
    tables.append(resign(game({ann: PERFECT, bob: NINETY[:2], cyd: NINETY[:2]}).id, cyd).table)
    tables += [beat(ann, bob), beat(ann, bob, ruleset="no-tap")]
    time_machine.move_to(timezone.now() + timedelta(days=31))
    tables.append(beat(ann, bob))
    weigh_as_release_1_0_did()
    weights = [
        table.duels.filter(player=ann, opponent=bob).values_list("weight", flat=True) for table in tables
    ]
    assert [weight.first() for weight in weights] == [1, 0.8, 0.6, None, 0.6, 1, 1]
