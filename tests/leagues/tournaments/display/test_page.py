from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.players.guests import add_guest
from games.players.models import Player
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.sweeping import bring_up_to_date, sweep
from leagues.tournaments.models import Entry
from tests.games.tables.conftest import Page
from tests.games.tables.lines import bowl_next, gutter
from tests.leagues.tournaments.display.seeding import (
    at_an_alley,
    qualified,
    start_finals,
    store_games,
    store_match,
)
from tests.leagues.tournaments.steps import WINDOW, online, short_game

pytestmark = pytest.mark.django_db


def players(*names):
    return [Player.objects.create_user(name) for name in names]


def page_of(tournament, viewer=None):
    answer = (Page(viewer) if viewer else Client()).get(tournament.get_absolute_url())
    return BeautifulSoup(answer.text, "html.parser")


def texts(page, selector):
    return [" ".join(each.get_text(" ").split()) for each in page.select(selector)]


def step_of(tournament, viewer=None):
    """The heading of the next step, and its button if it has one."""
    return texts(page_of(tournament, viewer), "#step h2, #step .primary")


def press(tournament, player, button):
    return Page(player).post(f"{tournament.get_absolute_url()}/{button}", follow=True)


def test_the_step_follows_a_player_through_qualifying():
    (ann,), tournament = players("ann"), online(games=2)
    assert step_of(tournament, ann) == ["Entries are open", "Enter the tournament"]
    press(tournament, ann, "enter")
    assert step_of(tournament, ann) == ["Game 1 of 2", "Bowl game 1"]
    table = press(tournament, ann, "bowl").request["PATH_INFO"]
    assert page_of(tournament, ann).select_one("#step-resume")["href"] == table
    short_game(tournament, ann)
    press(tournament, ann, "withdraw")
    assert step_of(tournament, ann) == ["You have withdrawn", "Enter again"]
    press(tournament, ann, "enter")
    assert step_of(tournament, ann) == ["Game 2 of 2", "Bowl game 2"]
    short_game(tournament, ann)
    assert step_of(tournament, ann) == ["Your games are in"]
    assert "You have bowled all your qualifying games." in press(tournament, ann, "bowl").text


def test_each_player_has_their_own_step_in_the_finals():
    ann, bob, cyd, dee, eve = players("ann", "bob", "cyd", "dee", "eve")
    tournament = qualified(ann, bob, cyd, dee, finalists=3)
    assert step_of(tournament, ann) == ["You are in the finals"]
    assert step_of(tournament, bob) == ["Match 1: you meet cyd", "Bowl your match"]
    assert step_of(tournament, dee) == ["You missed the cut"]
    assert step_of(tournament, eve) == ["The finals are on"]
    assert 'notice error">' not in press(tournament, bob, "bowl").text
    assert step_of(tournament, bob) == ["Waiting for cyd"]
    assert texts(page_of(tournament, cyd), "#step p")[0] == "bob is ready."
    store_match(tournament, 180, 180)
    assert step_of(tournament, cyd) == ["You tied with bob", "Bowl the roll-off"]
    store_match(tournament, 8, 9)
    assert step_of(tournament, bob) == ["You are out of the finals"]
    store_match(tournament, 150, 151)
    assert texts(page_of(tournament, cyd), "#winner h2") == ["You won!"]
    page = page_of(tournament, dee)
    assert texts(page, "#winner h2, #winner p") == ["cyd won", "You finished 4th of 4."]
    assert texts(page, ".finishers li") == ["1 cyd", "2 ann", "3 bob"]
    assert texts(page, "#match-1-1 > *") == [
        "2 bob 180 Roll-off 8",
        "3 cyd goes through 180 Roll-off 9",
        "Won in a roll-off",
    ]
    assert not page.select("#step, #withdraw")


def test_there_is_nothing_to_bowl_before_it_opens_or_after_it_is_called_off(time_machine):
    time_machine.move_to("2027-01-05")
    (ann,) = players("ann")
    tournament = online(ann, opens_at=timezone.now() + timedelta(minutes=5))
    assert step_of(tournament, ann) == ["You are entered"]
    time_machine.shift(2 * WINDOW)
    sweep()
    assert step_of(tournament, ann) == ["This tournament was called off"]


def test_a_visitor_enters_by_link_as_a_guest_but_must_sign_up_for_a_public_one():
    by_link, public, visitor = online(), online(is_public=True), Client()
    assert step_of(public) == step_of(public, add_guest()) == ["Entries are open", "Sign up to enter"]
    assert visitor.post(f"{public.get_absolute_url()}/enter").status_code == 403
    visitor.get(f"{by_link.get_absolute_url()}/enter")
    assert not Entry.objects.exists()
    visitor.post(f"{by_link.get_absolute_url()}/enter")
    assert by_link.entries.get().player.is_guest
    assert visitor.post(f"{by_link.get_absolute_url()}/bowl").url.startswith("/tables/")
    assert visitor.get("/tournaments/new").status_code == 403


def test_a_guest_who_left_before_it_was_made_public_must_sign_up_to_come_back():
    guest = add_guest()
    tournament = online(guest, is_public=True)
    press(tournament, guest, "withdraw")
    assert step_of(tournament, guest) == ["You have withdrawn", "Sign up to enter"]


def test_the_board_has_handicaps_a_cut_line_and_a_place_for_those_who_have_not_bowled():
    blocks = {"<b>Ann</b>": [150, 160], "Bob": [200, 190], "Cyd": [100], "Dee": []}
    tournament = at_an_alley(blocks, handicap_percent=90, finals="stepladder", finalists=2)
    tournament.entries.filter(given_name="<b>Ann</b>").update(average=170)
    page = page_of(tournament)
    # 90% of the 50 pins by which 170 falls short of 220.
    assert texts(page, ".board tbody tr") == [
        "1 <b>Ann</b> 150 160 +45 400",
        "2 Bob 200 190 +0 390",
        "Cut line",
        "3 Cyd 100 +0 100",
    ]
    assert texts(page, ".unranked li") == ["Dee"]


def test_a_tie_in_a_single_game_goes_as_the_page_says():
    page = page_of(at_an_alley({"Zed": [150], "Ann": [150]}))
    assert texts(page, ".board tbody .who") == ["Zed", "Ann"]
    assert texts(page, ".about li") == ["Pins rank the bowlers. A tie goes to whoever entered first."]


def test_a_game_in_play_shows_its_frame_and_opens_its_table_and_a_bot_is_marked():
    (ann,) = players("ann")
    tournament = online(ann, bots=[1])
    table = bowl(ann, tournament.id)
    for _ball in range(3):
        bowl_next(table, gutter)
    page = page_of(tournament, ann)
    assert texts(page, ".board tbody tr") == ["1 ann you 0 frame 2 0"]
    assert texts(page, ".unranked li") == ["Test Bot 0 bot"]
    assert Client().get(page.select_one("a.in-play")["href"]).url == table.get_absolute_url()


def test_a_large_bracket_gives_byes_to_the_top_seeds_and_opens_at_the_round_in_play():
    blocks = {f"Seed {seed}": [300 - seed] for seed in range(1, 10)}
    tournament = start_finals(at_an_alley(blocks, finals="bracket", finalists=16))
    page = page_of(tournament)
    assert texts(page, ".round h3") == ["Round of 16", "Quarterfinals", "Semifinals", "Final"]
    assert texts(page, "#match-1-1 .side") == ["1 Seed 1 goes through", "Bye"]
    assert texts(page, "#match-2-1 .side") == ["1 Seed 1", "To be decided"]
    assert texts(page, "label:has([checked])") == ["Round of 16"]
    store_match(tournament, 190, 180)
    assert texts(page_of(tournament), "label:has([checked])") == ["Quarterfinals"]


def test_a_page_takes_as_many_queries_for_256_entries_as_for_two():
    def queries(size):
        tournament = online(finals="bracket", finalists=64)
        field = Player.objects.bulk_create(Player(username=f"p{size}_{number}") for number in range(size))
        entries = Entry.objects.bulk_create(Entry(tournament=tournament, player=player) for player in field)
        store_games({entry: [150] for entry in entries})
        start_finals(tournament)
        with CaptureQueriesContext(connection) as made:
            assert Client().get(f"{tournament.get_absolute_url()}/live").text.count('id="entry-') == size
        return len(made)

    assert queries(256) == queries(2)


def test_an_alleys_real_names_are_listed_only_for_those_who_have_signed_up():
    ann, bob = players("ann", "bob")
    at_an_alley({"Real Name": [150]}, is_public=True)
    online(name="Public", is_public=True)
    online(ann, name="By link")

    def listed(client):
        return set(texts(BeautifulSoup(client.get("/tournaments/").text, "html.parser"), ".rows a"))

    assert listed(Client()) == listed(Page(add_guest())) == {"Public"}
    assert listed(Page(bob)) == {"Public", "Club Championship"}
    assert listed(Page(ann)) == {"Public", "Club Championship", "By link"}


def test_an_admin_reads_a_tournament_but_cannot_change_it(admin_client):
    address = f"/admin/tournaments/tournament/{at_an_alley({'Real Name': [150]}).id}/change/"
    assert "Real Name" in admin_client.get(address).text
    assert admin_client.post(address, {"name": "Changed"}).status_code == 403


def test_an_organizer_cannot_tell_a_marked_player_from_one_who_withdrew():
    ann, bob = players("ann", "bob")
    tournament = online(bob, organizer=ann, is_public=True)
    short_game(tournament, bob)
    Player.objects.filter(pk=bob.pk).update(marked_at=timezone.now())
    bring_up_to_date(tournament.id)
    desk = Page(ann).get(reverse("tournament-organize", args=[tournament.id])).text
    assert ("Withdrew" in desk, "Removed by" in desk) == (True, False)
