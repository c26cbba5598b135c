import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bowling_site.pages.lobby import lobby_for
from games.tables.actions.leaving import resign
from games.tables.actions.seating import join, open_table
from games.tables.options import TableOptions
from tests.bowling_site.middleware.repeated_forms.pages import parsed
from tests.bowling_site.pages.reading import words_of

pytestmark = pytest.mark.django_db


def table_of(host, *guests, **options):
    table = open_table(host, TableOptions(**options))
    for guest in guests:
        join(table.id, guest, table.invite)
    return table


def test_a_list_says_each_tables_way(client, ann):
    table_of(ann, by_hand=True)
    table_of(ann)
    newer, older = parsed(client.get("/")).select("#waiting small")
    assert ("by sliders" in newer.text, "by hand" in older.text) == (True, True)


def test_a_game_that_you_left_comes_last_and_is_only_to_watch(client, ann, bob, make_player):
    left = table_of(ann, bob, make_player("cyd"), seats=3, play_on=True, private=True)
    resign(left.id, ann)
    tomorrow = table_of(bob, ann, clock_s=86400)
    assert lobby_for(ann).own == [tomorrow, left]
    client.force_login(ann)
    page = client.get("/")
    assert words_of(page, f"#go-{left.id}") == "Watch"
    assert words_of(page, f"#about-{left.id} .bowlers") == "ann (left) bob cyd"


def test_a_companions_turn_is_the_hosts_even_after_the_host_has_left(ann):
    table = table_of(ann, companions=["Bo", "Cy"], play_on=True)
    resign(table.id, ann, 0)
    assert [(each.your_turn, each.you_left) for each in lobby_for(ann).own] == [(True, False)]


def test_public_tables_are_listed_as_waiting_or_live(ann, bob):
    waiting, live = table_of(ann), table_of(ann, bob)
    table_of(ann, bob, clock_s=86400)
    resign(table_of(ann, bob).id, bob)
    resign(table_of(ann).id, ann)
    lobby = lobby_for(AnonymousUser())
    assert (lobby.waiting, lobby.live, lobby.own, lobby.finished) == ([waiting], [live], [], [])


@pytest.mark.parametrize("path", ["/", "/lobby"])
def test_a_private_table_shows_only_to_those_seated_at_it(client, ann, bob, make_player, path):
    tables = [table_of(ann, private=True), table_of(ann, bob, private=True), table_of(ann, bob, private=True)]
    resign(tables[-1].id, bob)

    def shown():
        page = client.get(path).text
        return [table.id in page for table in tables]

    assert shown() == [False, False, False]
    client.force_login(make_player("outsider"))
    assert shown() == [False, False, False]
    client.force_login(bob)
    assert shown() == [False, True, True]


def test_your_turn_comes_first_and_your_tables_are_listed_once(ann, bob):
    bobs_turn, waiting = table_of(bob, ann), table_of(ann)
    anns_turn_by_tomorrow, anns_turn_now = table_of(ann, bob, clock_s=86400), table_of(ann, bob)
    lobby = lobby_for(ann)
    assert lobby.own == [anns_turn_now, anns_turn_by_tomorrow, bobs_turn, waiting]
    assert [table.your_turn for table in lobby.own] == [True, True, False, False]
    assert lobby.waiting == lobby.live == []


def test_a_busy_lobby_is_bounded_and_costs_no_more_queries(client, ann, bob):
    def queries_after_adding(count):
        for _ in range(count):
            table_of(bob)
            table_of(bob, bots=[1], clock_s=60)
            table_of(bob, ann)
            resign(table_of(bob, ann).id, bob)
        with CaptureQueriesContext(connection) as queries:
            client.get("/lobby")
        return len(queries)

    client.force_login(ann)
    assert queries_after_adding(1) == queries_after_adding(12)
    lobby = lobby_for(ann)
    assert (len(lobby.waiting), len(lobby.live), len(lobby.finished)) == (12, 12, 3)
