"""A search at a hopeless leave takes about a second, which must not be at other players' expense."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.coaching import search
from games.practice import search as lesson_search
from games.tables.actions.leaving import resign
from physics import KITS, Rack
from tests.games.tables.lines import bowl_next, gutter


@pytest.fixture
def batches(monkeypatch):
    """For each batch of lines that is bowled, whether its thread held a connection to the database."""
    held, bowl = [], search.simulate_many

    def noting(*arguments, **options):
        held.append(connection.connection is not None)
        return bowl(*arguments, **options)

    for module in search, lesson_search:
        monkeypatch.setattr(module, "simulate_many", noting)
    return held


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("asking_for", ["a lesson", "its practice page", "a practice ball"])
def test_a_search_holds_no_connection(client, seated, ann, batches, asking_for):
    # Each table's lane is its own, so no search of it is remembered.
    table = seated(ann, lane="house")
    for _ in range(2):
        bowl_next(table, gutter)
    resign(table.id, ann)
    roll = {"table": table.id, "number": 2}
    batches.clear()
    if asking_for == "a lesson":
        client.get(f"/api/v1/tables/{table.id}/lessons/2")
    elif asking_for == "its practice page":
        client.get("/practice", roll)
    else:
        client.post("/api/v1/practice", roll | {"delivery": gutter(1).as_json()}, "application/json")
    assert set(batches) == {False}


def test_a_class_at_one_hopeless_leave_shares_one_search(batches):
    rack, lane = Rack.of(5, 7, 10), KITS["duckpin"].patterns["house"].lay("a class", 0)
    with ThreadPoolExecutor(6) as pupils:
        assert set(pupils.map(lambda _: search.clearing_shots(rack, lane, 8.0), range(6))) == {()}
    # A round for each speed from 5.0 to 9.5, and one for each of two hooks.
    assert len(batches) == 46 + 2
