import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.load.queries import queries_of_each_roll
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import bowl_next, some_pins


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("by_token", [True, False])
def test_a_roll_costs_at_most_ten_queries_in_any_frame(client, ann, by_token):
    client.force_login(ann)
    *counts, _last_ball = queries_of_each_roll(Caller(ann) if by_token else client)
    assert min(counts) == max(counts) <= 10


@pytest.mark.django_db(transaction=True)
def test_telling_an_opponent_adds_one_query_to_a_turns_first_ball_and_two_to_its_last(ann, bob, seated):
    def queries_of_a_frame(table):
        counts = []
        for _ in range(2):
            with CaptureQueriesContext(connection) as queries:
                bowl_next(table, some_pins)
            counts.append(len(queries))
        return counts

    _, alone = queries_of_a_frame(seated(ann))
    assert queries_of_a_frame(seated(ann, bob)) == [alone + 1, alone + 2]
