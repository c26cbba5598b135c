import pytest

from benchmarks.load.queries import queries_of_each_roll
from tests.games.tables.conftest import Caller


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("by_token", [True, False])
def test_a_roll_costs_at_most_ten_queries_in_any_frame(client, ann, by_token):
    client.force_login(ann)
    *counts, _last_ball = queries_of_each_roll(Caller(ann) if by_token else client)
    assert min(counts) == max(counts) <= 10
