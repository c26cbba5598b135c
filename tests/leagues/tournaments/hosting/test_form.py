from datetime import UTC, datetime

import pytest

from games.players.models import Player
from leagues.tournaments.models import Tournament
from tests.games.tables.conftest import Page

USUAL = {"name": "Open", "venue": "online", "ruleset": "ten-pin", "games": 3, "finals": "stepladder"}


@pytest.fixture
def page(db):
    return Page(Player.objects.create_user("ann"))


def test_the_close_is_read_in_the_organizers_time_zone(page, time_machine):
    time_machine.move_to("2027-01-05")
    page.force_login(Player.objects.get())
    page.cookies["time_zone"] = "America/New_York"
    answer = page.post("/tournaments/new", USUAL | {"closes_at": "2027-01-06T19:30"}, follow=True)
    assert Tournament.objects.get().closes_at == datetime(2027, 1, 7, 0, 30, tzinfo=UTC)
    assert "Wed 6 Jan, 19:30" in answer.text


def test_an_alleys_tournament_ignores_the_fields_that_the_form_hid(page):
    hidden = {"lane": "sport", "bots": 4, "by_hand": "true", "closes_at": "2001-01-01T00:00"}
    page.post("/tournaments/new", USUAL | hidden | {"venue": "alley", "ruleset": "five-pin"})
    made = Tournament.objects.get()
    assert (made.lane, made.by_hand, made.closes_at, made.entries.count()) == ("", False, None, 0)


@pytest.mark.parametrize(("ticked", "handicap"), [({}, 0), ({"has_handicap": "on"}, 45)])
def test_a_handicap_is_given_only_if_it_is_ticked(page, ticked, handicap):
    page.post("/tournaments/new", USUAL | ticked | {"venue": "alley", "handicap_percent": 90})
    assert Tournament.objects.get().handicap_for(170) == handicap


def test_a_refusal_is_shown_beside_its_field(page):
    answer = page.post("/tournaments/new", USUAL | {"finalists": 9})
    assert answer.context["form"].errors == {"finalists": ["These finals take 2 to 8 bowlers."]}


def test_the_chosen_lane_is_pictured_unless_the_game_has_none(page):
    assert "Short lane" in page.get("/tournaments/new/lane?ruleset=ten-pin&lane=short").text
    assert page.get("/tournaments/new/lane?ruleset=five-pin&lane=short").text == ""
