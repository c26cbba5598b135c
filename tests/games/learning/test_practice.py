from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from games.learning.drills import DAILY_LEAVES, Drill
from games.learning.search import spare_line
from games.learning.streaks import Streak, streak_of
from physics import KITS, STARTING_LINE
from tests.games.tables.lines import gutter

pytestmark = pytest.mark.django_db


def line_at(drill):
    return spare_line(drill.rack, drill.pattern.typical, STARTING_LINE)


def bowl(client, drill, line, **changes):
    body = {"kit": drill.kit.name, "lane": drill.lane, "pins": drill.pins, "delivery": line.as_json()}
    return client.post("/api/v1/practice", body | changes, content_type="application/json").json()


def make_todays(client):
    drill = Drill.of_the_day(timezone.localdate())
    return bowl(client, drill, line_at(drill).delivery)


def test_every_leave_of_the_day_can_be_made_with_a_board_of_room():
    drills = [Drill.of_the_day(date(2027, 1, 1) + timedelta(days)) for days in range(len(DAILY_LEAVES))]
    assert len(set(drills)) == len(DAILY_LEAVES)
    assert [drill.pins for drill in drills if line_at(drill).room_boards < 1] == []


@pytest.mark.parametrize("kit", KITS)
def test_a_stranger_can_practise_with_any_kit(client, kit):
    drill = Drill.of(kit, "sport", [7])
    assert client.get(f"/practice?kit={kit}&lane=sport&pins=7").context["drill"] == drill
    assert bowl(client, drill, gutter(1))["standing"] == [7]
    assert bowl(client, drill, line_at(drill).delivery)["standing"] == []


@pytest.mark.parametrize(
    ("field", "value"), [("kit", "boules"), ("lane", "ice"), ("pins", []), ("pins", [11])]
)
def test_a_drill_that_cannot_be_set_is_refused(client, field, value):
    drill = Drill.of("ten-pin", "house", [10])
    assert bowl(client, drill, STARTING_LINE, **{field: value})["field"] == field
    assert client.get("/practice", {"lane": "house", "pins": [10], field: value}).status_code == 422


def test_a_streak_grows_once_a_day_and_ends_with_a_day_missed(client, ann):
    def make_on(day):
        with time_machine.travel(datetime(2027, 3, day, 12, tzinfo=UTC)):
            client.force_login(ann)
            return make_todays(client)["streak"]["days"]

    assert [make_on(day) for day in (1, 2, 2, 3, 5)] == [1, 2, 2, 3, 1]
    assert streak_of(ann, date(2027, 3, 6)) == Streak(1, made_today=False)
    assert streak_of(ann, date(2027, 3, 7)) == Streak(0, made_today=False)


def test_only_a_make_of_todays_leave_on_its_own_lane_counts(client, ann, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    client.force_login(ann)
    daily = Drill.of_the_day(timezone.localdate())
    bowl(client, daily, gutter(1))
    for other in (
        Drill.of_the_day(timezone.localdate() - timedelta(1)),
        Drill.of("ten-pin", "classic", daily.pins),
    ):
        assert bowl(client, other, line_at(other).delivery)["standing"] == []
    assert not ann.daily_makes.exists()
