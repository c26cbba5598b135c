"""What becomes of somebody's tournaments when they delete their account, or stop being a guest."""

import json
from datetime import timedelta

import pytest

from bowling_site.account.deletion import delete_account
from bowling_site.account.guests import abandon_guest, remove_expired_guests
from games.players.guests import add_guest, sign_up_guest
from games.players.models import Player
from games.tables.actions.moderation import void
from games.tables.models import Table
from leagues.rosters.actions.bowlers import add_bowler
from leagues.setup.actions.leagues import delete_league
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.opening import open_tournament
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Entry, Kind, Score, Tournament
from tests.bowling_site.account import test_export
from tests.bowling_site.account.test_deletion import models_that_mention
from tests.bowling_site.account.test_guests import PAST_THEIR_TIME, models_with_rows
from tests.leagues import conftest as leagues
from tests.leagues.tournaments.actions import conftest, steps
from tests.leagues.tournaments.actions.steps import in_finals, places_in, stage_of, store_match
from tests.leagues.tournaments.steps import WINDOW, online, short_game

pytestmark = pytest.mark.django_db

_clock, _no_sweep_fails = conftest._clock, conftest._no_sweep_fails
make_league, download = leagues.make_league, test_export.download


def at_an_alley(organizer, *entries, **terms):
    return open_tournament(Tournament(name="Cup", venue="alley", organizer=organizer, **terms), entries)


def test_a_finalist_who_leaves_gives_up_their_match_and_their_name(make_player, bob):
    leaver = make_player("Marguerite")
    tournament = online(
        leaver, bob, name="Marguerite's Open", organizer=leaver, finals="bracket", finalists=2
    )
    void(short_game(tournament, leaver).id)
    sweep()
    steps.store_games(tournament, 200, 100)
    steps.close_qualifying(tournament)
    steps.start_match(tournament, leaver, bob)
    delete_account(leaver)
    assert places_in(tournament) == {f"Former bowler {leaver.pk}": 2, "bob": 1}
    assert models_that_mention("Marguerite") == []


def test_only_a_tournament_that_cannot_end_without_its_organizer_is_called_off(ann, bob):
    finished = in_finals(bob, organizer=ann, venue="alley")
    running, endless = online(bob, organizer=ann), online(bob, organizer=ann, closes_at=None)
    typed = at_an_alley(ann, Entry(given_name="Cyd"))
    delete_account(ann)
    stages = [stage_of(each) for each in (finished, running, endless, typed)]
    assert stages == ["finished", "qualifying", "called_off", "called_off"]


def test_a_name_typed_from_a_league_is_erased_and_a_namesakes_is_not(make_league, ann, bob):
    league = make_league(teams=0, team_size=1, schedule=False)
    boss = league.organizers.get()
    add_bowler(boss, league.id, "Marguerite Roy", player=ann)
    entries = Entry(given_name="Marguerite Roy"), Entry(given_name="Cyd")
    leagues_own = at_an_alley(boss, *entries, league=league)
    leagues_own.amendments.create(
        by=boss, reason="Marguerite Roy asked", changes=["Marguerite Roy beats Cyd"]
    )
    linked = at_an_alley(bob, Entry(given_name="Margie", player=ann))
    strangers = at_an_alley(bob, Entry(given_name="Marguerite Roy"))
    delete_account(ann)
    erased = f"Former bowler {ann.pk}"
    names = [[*places_in(each)] for each in (leagues_own, linked, strangers)]
    assert names == [[erased, "Cyd"], [erased], ["Marguerite Roy"]]
    amendment = leagues_own.amendments.get()
    assert (amendment.reason, amendment.changes) == (f"{erased} asked", [f"{erased} beats Cyd"])


def test_a_tournament_outlives_its_league(make_league):
    league = make_league(teams=0, team_size=1, schedule=False)
    tournament = at_an_alley(league.organizers.get(), Entry(given_name="Cyd"), league=league)
    delete_league(tournament.organizer, league.id)
    tournament.refresh_from_db()
    assert (tournament.league, places_in(tournament)) == (None, {"Cyd": None})


def test_an_export_has_my_scores_and_not_my_opponents(download, ann, bob):
    store_match(tournament := in_finals(ann, bob, organizer=ann), {ann: 150, bob: 151})
    files = download()
    rows = [json.loads(line) for text in files.values() for line in text.splitlines()]
    assert sorted(row["pins"] for row in rows if "pins" in row) == [150, 200]
    assert json.loads(files["tournaments"])["id"] == tournament.id


@pytest.mark.parametrize("kind", [Kind.TOUR, Kind.DAILY])
@pytest.mark.parametrize("signs_out", [True, False])
def test_a_guest_who_bowled_only_bots_leaves_nothing_behind(time_machine, kind, signs_out):
    guest = add_guest()
    tournament = online(guest, bots=[1, 2], kind=kind, games=2)
    Score.objects.filter(entry__bot=1).update(state="bowled", pins=100)
    short_game(tournament, guest)
    if signs_out:
        bowl(guest, tournament.id)
        abandon_guest(guest)
    time_machine.shift(WINDOW if signs_out else PAST_THEIR_TIME)
    for _twice in range(2):
        remove_expired_guests()
    assert models_with_rows() == set()


def test_a_daily_open_keeps_its_result_when_the_guest_who_won_it_expires(ann, time_machine):
    guest = add_guest()
    tournament = in_finals(ann, guest, kind=Kind.DAILY)
    store_match(tournament, {ann: 100, guest: 200})
    time_machine.shift(PAST_THEIR_TIME)
    remove_expired_guests()
    assert (stage_of(tournament), places_in(tournament)) == ("finished", {"ann": 2, guest.username: 1})
    assert list(Player.objects.all()) == [ann]


def test_nobody_waits_for_a_guest_who_has_signed_out(ann):
    guest = add_guest()
    tournament = in_finals(guest, ann)
    abandon_guest(guest)
    assert places_in(tournament) == {guest.username: 2, "ann": 1}


def test_a_guest_who_signs_up_keeps_their_tour_under_their_new_name(time_machine):
    guest = add_guest()
    tournament = online(guest, kind=Kind.TOUR)
    short_game(tournament, guest)
    guest.username = "cyd"
    sign_up_guest(guest)
    time_machine.shift(timedelta(days=100))
    remove_expired_guests()
    assert (places_in(tournament), Table.objects.count()) == ({"cyd": 1}, 1)
