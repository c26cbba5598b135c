from datetime import timedelta

import pytest
from django.utils import timezone

from games.tables.actions.leaving import resign
from games.tables.models import Table
from tests.leagues.conftest import make_league
from tests.leagues.online import steps

__all__ = ["make_league"]

league = steps.league


@pytest.fixture
def over(seated, ann, bob):
    return f"/tables/{resign(seated(ann, bob, lane='sport', private=True).id, bob).table.id}"


def test_doubled_and_crossed_offers_make_one_table_with_the_lead_swapped(post, over, ann, bob):
    answers = [post(player, f"{over}/rematch").json() for player in (ann, ann, bob, bob, ann)]
    table = Table.objects.get(status="playing")
    assert [answer["table"] for answer in answers] == [None, None, table.id, table.id, table.id]
    assert ([seat.name for seat in table.seats.all()], table.lane, table.private) == (
        ["bob", "ann"],
        "sport",
        True,
    )


def test_a_bot_accepts_at_once(post, seated, ann):
    table = resign(seated(ann, bots=[1]).id, ann).table
    rematch = Table.objects.get(id=post(ann, f"/tables/{table.id}/rematch").json()["table"])
    assert [seat.name for seat in rematch.seats.all()] == ["Rookie Bot", "ann"]


def test_a_declined_offer_cannot_be_taken(post, over, ann, bob):
    post(ann, f"{over}/rematch")
    post(bob, f"{over}/no-rematch")
    assert post(bob, f"{over}/rematch").json() == {"offers": [1], "table": None}


def test_a_lapsed_offer_cannot_be_taken(post, over, ann, bob, time_machine):
    post(ann, f"{over}/rematch")
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    assert post(bob, f"{over}/rematch").json() == {"offers": [1], "table": None}


def test_a_rematch_is_for_the_players_of_a_finished_game(post, over, seated, ann, bob, cy):
    assert post(cy, f"{over}/rematch").status_code == 403
    assert post(ann, f"/tables/{seated(ann, bob).id}/rematch").status_code == 409


def test_a_league_game_has_no_rematch(post, league):
    table = steps.bowl_a_ball_and_resign(league)
    assert post(table.seats.get().player, f"/tables/{table.id}/rematch").json()["code"] == "league_game"
