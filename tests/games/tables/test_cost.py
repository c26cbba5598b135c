from dataclasses import asdict

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.load.queries import queries_of_each_roll
from games.notifications import outbox
from games.notifications.models import Notice
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, gutter


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("by_token", [True, False])
def test_a_roll_costs_at_most_ten_queries_in_any_frame(client, ann, by_token):
    client.force_login(ann)
    *counts, _last_ball = queries_of_each_roll(Caller(ann) if by_token else client)
    assert min(counts) == max(counts) <= 10


def queries_of_each_ball(table, callers):
    """Two strikes, and then two open frames: every way in which a turn can begin and end."""
    counts = []
    for number, seat in enumerate([0, 1, 0, 0, 1, 1], 1):
        line = STRIKE if number <= 2 else gutter(number)
        ball = {"request_id": str(number), "number": number, "delivery": asdict(line)}
        with CaptureQueriesContext(connection) as queries:
            answer = callers[seat].post(f"/api/v1/tables/{table.id}/rolls", ball, "application/json")
        assert answer.status_code == 200
        counts.append(len(queries))
    return counts


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("clock_s", [60, 24 * 3600])
def test_a_roll_that_tells_an_opponent_costs_at_most_ten_queries(ann, bob, seated, clock_s):
    for player in (ann, bob):
        player.devices.create(endpoint=f"https://push.test/{player.pk}")
    assert max(queries_of_each_ball(seated(ann, bob, clock_s=clock_s), [Caller(ann), Caller(bob)])) <= 10
    assert set(Notice.objects.values_list("key", flat=True)) == {"1", "2", "3", "5", "7"}
    assert list(outbox.current().values_list("player", "key")) == [(ann.pk, "7")]


@pytest.mark.django_db(transaction=True)
def test_a_live_roll_between_browsers_without_push_costs_at_most_ten_queries(ann, bob, seated):
    browsers = [Client(), Client()]
    for browser, player in zip(browsers, (ann, bob), strict=True):
        browser.force_login(player)
    assert max(queries_of_each_ball(seated(ann, bob), browsers)) <= 10
