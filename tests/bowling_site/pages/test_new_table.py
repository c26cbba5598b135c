import pytest

from bowling_site.pages.forms import CORRESPONDENCE_CLOCKS_S, LIVE_CLOCKS_S
from games.tables.models import Table
from games.tables.templatetags.clocks import clock_in_words
from tests.bowling_site.middleware.repeated_forms.pages import parsed


@pytest.fixture
def open_with(client, make_player):
    client.force_login(make_player("ann"))
    return lambda **choices: client.post("/new-table", choices)


@pytest.mark.parametrize(
    ("choices", "names", "clock_s"),
    [
        ({}, ["ann"], 86400),
        ({"first": "person"}, ["ann", None], 60),
        ({"third": "5"}, ["ann", "Pro Bot"], 86400),
        (
            {"first": "1", "second": "person", "third": "1", "clock": "15"},
            ["ann", None, *["Rookie Bot"] * 2],
            15,
        ),
    ],
)
def test_the_form_opens_the_table_that_it_describes(open_with, choices, names, clock_s):
    answer = open_with(**choices)
    table = Table.objects.get()
    assert answer.url == table.get_absolute_url()
    assert ([seat.name for seat in table.seats.all()], table.clock_s, table.private) == (
        names,
        clock_s,
        False,
    )


@pytest.mark.parametrize(
    ("choices", "lane"),
    [
        ({}, "house"),
        ({"first": "1"}, "house"),
        ({"first": "1", "ruleset": "candlepin"}, "house"),
        ({"first": "person"}, "house"),
        ({"first": "person", "ruleset": "duckpin"}, "house"),
        ({"first": "person", "ruleset": "candlepin"}, "sport"),
        ({"first": "1", "lane": "classic"}, "classic"),
    ],
)
def test_the_standard_lane_is_house_unless_a_rated_game_needs_sport(open_with, choices, lane):
    open_with(**choices)
    assert Table.objects.get().lane == lane


def test_a_table_can_be_private(open_with):
    open_with(first="person", private="on")
    assert Table.objects.get().private


def test_every_clock_on_offer_is_allowed_and_under_the_right_heading(open_with):
    for clock_s in LIVE_CLOCKS_S + CORRESPONDENCE_CLOCKS_S:
        open_with(clock=clock_s)
        assert Table.objects.get(clock_s=clock_s).is_live == (clock_s in LIVE_CLOCKS_S)


@pytest.mark.parametrize(("field", "value"), [("first", "6"), ("second", "cat"), ("clock", "1")])
def test_a_bad_choice_is_refused_beside_its_field(open_with, field, value):
    assert f'id="id_{field}_error"' in open_with(**{field: value}).text
    assert not Table.objects.exists()


def test_a_table_of_three_can_play_on_but_not_one_of_two(open_with):
    assert 'id="id_play_on_error"' in open_with(first="person", play_on="on").text
    open_with(first="person", second="1", play_on="on")
    assert Table.objects.get().play_on


def test_a_stranger_opens_a_table_as_a_guest(client, db):
    client.post("/new-table", {"first": "person"})
    table = Table.objects.get()
    assert (table.seats.first().player.is_guest, table.is_rated) == (True, False)


@pytest.mark.parametrize(
    ("clock_s", "words"),
    [(15, "15 seconds"), (60, "1 minute"), (90, "90 seconds"), (7200, "2 hours"), (604800, "7 days")],
)
def test_a_clock_is_said_exactly(clock_s, words):
    assert clock_in_words(clock_s) == f"{words} a ball"


@pytest.mark.parametrize(("choices", "lane"), [({}, "house"), ({"lane": "sport"}, "sport")])
def test_a_bot_is_played_on_the_chosen_lane(client, make_player, choices, lane):
    client.force_login(make_player("ann"))
    client.post("/tables/bot", choices)
    assert Table.objects.get().lane == lane


def test_a_bot_is_not_played_on_a_lane_that_does_not_exist(client, make_player):
    client.force_login(make_player("ann"))
    assert "The lane must be one of" in client.post("/tables/bot", {"lane": "ice"}).text
    assert not Table.objects.exists()


def test_the_bots_lanes_start_on_house_with_classic_beside_it(client, make_player):
    client.force_login(make_player("ann"))
    options = parsed(client.get("/")).select("#bot-lane option")
    offered = {option["value"]: option.has_attr("selected") for option in options}
    assert list(offered)[:3] == ["classic", "house", "sport"]
    assert [lane for lane, is_selected in offered.items() if is_selected] == ["house"]
