from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from benchmarks.coach import as_told
from games.practice.drills import DAILY_LEAVES, Drill
from games.practice.search import spare_line
from games.practice.streaks import Streak, streak_of
from physics import KITS, STARTING_LINE, Delivery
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
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC))
    client.force_login(ann)
    daily = Drill.of_the_day(timezone.localdate())
    bowl(client, daily, gutter(1))
    for other in (
        Drill.of_the_day(timezone.localdate() - timedelta(1)),
        Drill.of("ten-pin", "classic", daily.pins),
    ):
        assert bowl(client, other, line_at(other).delivery)["standing"] == []
    assert not ann.daily_makes.exists()


def test_with_no_pin_ticked_the_game_and_the_lane_are_kept(client):
    page = client.get("/practice?kit=duckpin&lane=sport")
    assert (page.status_code, "Stand at least one pin" in page.text) == (422, True)
    assert (page.context["drill"].kit.name, page.context["drill"].lane) == ("duckpin", "sport")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("kit=boules&pins=7", "There is no such game."),
        ("lane=ice&pins=7", "There is no such lane."),
        ("pins=11", "The pins are numbered from 1 to 10."),
    ],
)
def test_the_page_says_which_choice_is_wrong(client, query, message):
    page = client.get(f"/practice?{query}")
    assert (page.status_code, message in page.text) == (422, True)


def test_an_unknown_lane_keeps_the_game_and_the_pins(client):
    drill = client.get("/practice?kit=duckpin&lane=ice&pins=4&pins=9").context["drill"]
    assert drill == Drill.of("duckpin", "house", [4, 9])


@pytest.mark.parametrize("kit", KITS)
@pytest.mark.parametrize("pins", [[10], [4, 9], [7, 10], [1, 2, 4, 10], range(1, 11)], ids=str)
def test_try_next_is_the_delivery_that_the_words_mean(client, kit, pins):
    drill, line = Drill.of(kit, "house", pins), Delivery(10, 1, 6.5, 20)
    answer = bowl(client, drill, line)
    assert answer["try_next"] == as_told(answer["remark"], line).as_json() != line.as_json()
    again = bowl(client, drill, Delivery(**answer["try_next"]))
    assert len(again["standing"]) < len(pins)
    assert again["try_next"] is None


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"lane": "house", "pins": [1]}, "kit"),
        ({"table": "abc"}, "number"),
        ({"number": 1}, "table"),
        ({"table": "abc", "number": 1, "pins": [1]}, "pins"),
    ],
)
def test_a_practice_ball_names_a_drill_or_a_roll_and_not_part_of_each(client, body, field):
    answer = client.post("/api/v1/practice", body | {"delivery": STARTING_LINE.as_json()}, "application/json")
    assert (answer.status_code, answer.json()["field"]) == (422, field)


@pytest.fixture(params=["America/Chicago", "Pacific/Auckland"])
def far_from_utc(request, client, ann, time_machine):
    """Ann made the leave of 28 February, and it is five minutes before the end of 1 March in UTC."""
    time_machine.move_to(datetime(2027, 3, 1, 23, 55, tzinfo=UTC))
    client.cookies["time_zone"] = request.param
    client.force_login(ann)
    ann.daily_makes.create(day=date(2027, 2, 28))
    return client


def test_a_leave_of_the_day_made_just_after_midnight_counts_for_its_own_day(far_from_utc, ann, time_machine):
    drill = far_from_utc.get("/practice").context["drill"]
    assert drill == Drill.of_the_day(date(2027, 3, 1))

    time_machine.shift(timedelta(minutes=10))
    answer = bowl(far_from_utc, drill, line_at(drill).delivery)
    assert answer["streak"] == {"days": 2, "words": "Made in time for yesterday. Streak: 2 days."}
    assert answer["today"] == "2027-03-02"
    assert ann.daily_makes.latest("day").day == date(2027, 3, 1)

    todays = far_from_utc.get("/practice")
    assert "Make it to keep your streak of 2 days." in todays.text
    drill = todays.context["drill"]
    assert drill == Drill.of_the_day(date(2027, 3, 2))
    assert (
        bowl(far_from_utc, drill, line_at(drill).delivery)["streak"]["words"] == "Made today. Streak: 3 days."
    )
    assert far_from_utc.get("/api/v1/practice/daily").json() == {
        "kit": "ten-pin",
        "lane": "house",
        "pins": drill.pins,
        "today": "2027-03-02",
        "streak": {"days": 3, "words": "Made today. Streak: 3 days."},
    }


def test_a_leave_of_the_day_counts_for_nothing_an_hour_after_its_day(far_from_utc, ann, time_machine):
    drill = far_from_utc.get("/practice").context["drill"]
    time_machine.shift(timedelta(minutes=66))
    answer = bowl(far_from_utc, drill, line_at(drill).delivery)
    assert (answer["standing"], answer["streak"], answer["today"]) == ([], None, "2027-03-02")
    assert ann.daily_makes.count() == 1
