import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.test import Client

from games.core.errors import Conflict
from games.matchmaking.actions.challenges import send_challenge
from games.players.actions import reinstate
from games.players.blocks import block
from games.players.models import Block
from games.players.tokens import issue_token
from games.ratings.actions import count_pending_games
from games.solitaire.actions import deal
from games.tables.actions.auditing import verify_table
from games.tables.actions.leaving import resign
from games.tables.actions.seating import open_table
from games.tables.models import Roll
from games.tables.options import TableOptions
from leagues.models import Game, League
from leagues.rosters.actions.bowlers import add_bowler
from tests.conftest import PASSWORD
from tests.games.tables import conftest
from tests.games.tables.lines import bowl_next, some_pins
from tests.leagues import conftest as leagues
from tests.leagues.online import steps

seated = conftest.seated
make_league, league = leagues.make_league, steps.league


def delete(player, password=PASSWORD):
    player.set_password(PASSWORD)
    player.save()
    client = Client()
    client.force_login(player)
    response = client.post("/account/delete", {"password": password}, follow=True)
    player.refresh_from_db()
    return response.text


def models_that_mention(word):
    return [model for model in apps.get_models() if word in str(list(model._base_manager.values_list()))]


def test_a_wrong_password_deletes_nothing(ann):
    assert "Incorrect password" in delete(ann, "a guess")
    assert (ann.username, ann.is_active) == ("ann", True)


def test_the_name_address_and_private_things_are_erased(make_player, bob, seated, time_machine):
    time_machine.move_to(steps.OPENS)
    leaver = make_player("Marguerite")
    leaver.email = "Marguerite@club.test"
    EmailAddress.objects.create(user=leaver, email=leaver.email)
    issue_token(leaver, "Marguerite's program")
    deal(leaver, "sackson")
    seated(leaver, bob, clock_s=3600)
    send_challenge(leaver, bob, TableOptions())
    assert bob.notices.filter(text__contains="Marguerite").count() == 2
    assert "Your account is deleted" in delete(leaver)
    assert models_that_mention("Marguerite") == []
    assert not any([leaver.is_active, leaver.has_usable_password(), leaver.solitaire_games.exists()])
    with pytest.raises(Conflict):
        reinstate(leaver)


def test_a_game_in_play_is_resigned_and_stays_whole_for_the_other(ann, bob, seated, client):
    table = seated(ann, bob)
    for _ in range(3):
        bowl_next(table, some_pins)
    delete(ann)
    assert [(seat.name, seat.place) for seat in table.seats.all()] == [
        (f"Former bowler {ann.pk}", 2),
        ("bob", 1),
    ]
    assert len(client.get(f"/api/v1/tables/{table.id}/log").json()["rolls"]) == 3
    assert client.get(table.get_absolute_url()).status_code == 200
    assert verify_table(table.id)


@pytest.mark.parametrize("is_counted_first", [True, False])
def test_both_sides_of_a_rated_game_stay_for_the_others_rating(ann, bob, seated, is_counted_first):
    table = seated(ann, bob, lane="house")
    for _ in range(3):
        bowl_next(table, some_pins)
    if is_counted_first:
        resign(table.id, ann)
        count_pending_games("ten-pin")
        assert ann.records.exists()
    delete(ann)
    count_pending_games("ten-pin")
    assert (table.results.filter(rated=True).count(), table.duels.count()) == (2, 2)
    assert bob.records.get().rivalries.get(public=True).wins == 1


def test_blocks_go_whichever_player_made_them(ann, bob, make_player):
    cyd = make_player("cyd")
    for blocker, blocked in (ann, bob), (cyd, ann), (bob, cyd):
        block(blocker, blocked)
    delete(ann)
    assert list(Block.objects.values_list("blocker", "blocked")) == [(bob.pk, cyd.pk)]


def test_a_seat_at_a_waiting_table_is_given_up(ann, bob, seated):
    table = seated(bob, ann, seats=3)
    delete(ann)
    assert [seat.name for seat in table.seats.all()] == ["bob", None, None]


def test_a_league_keeps_the_scores_without_the_name(league):
    steps.bowl_a_ball_and_resign(league)
    bowl_next(steps.start(league), some_pins)
    leaver = steps.player(league, "1A")
    delete(leaver)
    games = Game.objects.order_by("number").values_list("series__bowler__name", "kind", "score")
    name = f"Former bowler {leaver.pk}"
    assert list(games) == [
        (name, "abandoned", 10 - len(roll.standing)) for roll in Roll.objects.order_by("pk")
    ]
    assert len(games) == 2
    assert not leaver.league_entries.exists()


def test_a_leagues_only_organizer_must_hand_it_on_first(league, bob, seated):
    organizer = league.organizers.get()
    table = seated(organizer, bob)
    assert "only organizer of Tuesday Mixed" in delete(organizer)
    table.refresh_from_db()
    assert (league.organizers.get(), table.status) == (organizer, "playing")
    league.organizers.add(bob)
    delete(organizer)
    assert (league.organizers.get(), organizer.is_active) == (bob, False)


def test_a_league_with_nobody_else_in_it_goes_with_its_organizer(make_league):
    league = make_league(teams=0, team_size=1, schedule=False)
    organizer = league.organizers.get()
    add_bowler(organizer, league.id, "Me", player=organizer)
    delete(organizer)
    assert not League.objects.exists()


def test_companions_stop_bowling_and_lose_their_names(ann):
    table = open_table(ann, TableOptions(companions=["Granny Smith", "Uncle Joe"], play_on=True))
    delete(ann)
    table.refresh_from_db()
    assert table.status == "finished"
    assert models_that_mention("Granny") == models_that_mention("Uncle") == []
    verify_table(table.id)
