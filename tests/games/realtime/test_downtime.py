from datetime import timedelta

import pytest

from games.realtime.downtime import Downtime
from tests.games.tables.test_clocks import at


@pytest.mark.parametrize(
    ("outage", "deadline"),
    [
        pytest.param((10, 40), 130, id="it adds the 30 s that it lasted"),
        pytest.param((99, 101), 106, id="a short one at the end leaves the least grace"),
        pytest.param((99, 119), 139, id="one of 20 s at the end leaves 20 s"),
        pytest.param((99, 599), 649, id="a long one at the end leaves the most grace"),
        pytest.param((-500, 10), 110, id="only what came after the clock started counts"),
        pytest.param((100, 200), 100, id="one that began at the deadline is too late"),
    ],
)
def test_an_outage_moves_a_deadline_100_seconds_away(outage, deadline):
    measured = Downtime(since=at(0), outages=[tuple(map(at, outage))], known_until=at(600))
    graces = {"min_grace": timedelta(seconds=5), "max_grace": timedelta(seconds=50)}
    assert measured.credit(at(100), **graces) == at(deadline)
