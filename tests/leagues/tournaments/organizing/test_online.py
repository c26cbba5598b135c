"""What the organizer of an online tournament can do, and what an admin is shown before a void."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.errors import Conflict, Invalid
from games.tables.models import Status
from games.tables.sources import policy_of
from leagues.corrections.actions import Approval
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.entering import withdraw
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.organizing.actions import entries, stages
from leagues.tournaments.organizing.actions.settings import change_terms
from leagues.tournaments.organizing.actions.voiding import void_game
from tests.games.tables.lines import bowl_next, some_pins
from tests.leagues.tournaments.actions.steps import in_finals, stage_of, store_games, store_match
from tests.leagues.tournaments.organizing.steps import WITH_REASON, previewed, winner
from tests.leagues.tournaments.steps import load, online, short_game


def status_of(table):
    table.refresh_from_db()
    return table.status


def test_a_game_in_play_is_voided_though_balls_follow_the_preview_and_is_bowled_again(boss, ann):
    tournament = online(ann, organizer=boss)
    table = bowl(ann, tournament.id)
    score = table.tournament_scores.get()
    change = previewed(void_game, boss, tournament.id, score.pk)
    assert change.warnings[0] == "ann can bowl the game again, until qualifying closes."
    assert status_of(table) == Status.PLAYING
    bowl_next(table, some_pins)
    void_game(boss, tournament.id, score.pk, Approval(fingerprint=change.fingerprint, reason="Lost signal"))
    assert status_of(table) == Status.VOID
    assert bowl(ann, tournament.id) != table
    assert [(each.by, each.reason) for each in tournament.amendments.all()] == [(boss, "Lost signal")]


def test_an_admin_is_shown_the_same_effects_and_nothing_changes(boss, ann, bob):
    tournament = online(bob, ann, organizer=boss)
    store_games(tournament, 0)
    table = short_game(tournament, ann)
    stages.close_qualifying(boss, tournament.id, WITH_REASON)
    shown = policy_of(table).effects_of_void(table)
    assert shown[:2] == [
        "ann cannot bowl the game again, so it counts for nothing.",
        "bob wins the tournament, in place of ann.",
    ]
    assert shown[1:] == previewed(void_game, boss, tournament.id, table.tournament_scores.get().pk).effects
    assert (status_of(table), winner(tournament)) == (Status.FINISHED, "ann")


def test_a_voided_match_takes_its_roll_off_with_it_and_is_called_again(boss, ann, bob):
    tournament = in_finals(ann, bob, organizer=boss)
    store_match(tournament, {ann: 150, bob: 150})
    store_match(tournament, {ann: 7, bob: 9})
    match = tournament.matches.get()
    void_game(boss, tournament.id, match.scores.filter(number=1).first().pk, WITH_REASON)
    assert (match.scores.count(), stage_of(tournament)) == (0, "finals")
    assert tournament.matches.get().called_at


def test_an_organizer_who_bowls_cannot_help_themselves(boss, ann):
    tournament = in_finals(ann, boss, organizer=boss, handicap_percent=90)
    store_match(tournament, {ann: 200, boss: 100})
    anns, own = tournament.entries.all()
    for score in own.scores.get(match=None), anns.scores.exclude(match=None).get():
        with pytest.raises(Conflict, match="your own game"):
            void_game(boss, tournament.id, score.pk, WITH_REASON)
    with pytest.raises(Conflict, match="your own average"):
        entries.change_entry(boss, tournament.id, own.pk, WITH_REASON, average=0)
    with pytest.raises(Conflict, match="make you the winner"):
        entries.remove_entry(boss, tournament.id, anns.pk, WITH_REASON)
    assert winner(tournament) == "ann"


def test_only_somebody_who_was_removed_can_be_put_back(boss, ann, bob):
    tournament = online(ann, bob, organizer=boss)
    anns, bobs = tournament.entries.all()
    entries.remove_entry(boss, tournament.id, anns.pk, WITH_REASON)
    withdraw(bob, tournament.id)
    entries.put_back(boss, tournament.id, anns.pk, WITH_REASON)
    with pytest.raises(Conflict, match="whom you removed"):
        entries.put_back(boss, tournament.id, bobs.pk, WITH_REASON)
    assert load(tournament).withdrawn == {bobs.pk}


def test_the_close_moves_but_not_into_the_past(boss, ann):
    tournament = online(ann, organizer=boss, opens_at=timezone.now() - timedelta(days=1))
    later = timezone.now() + timedelta(days=2)
    change_terms(boss, tournament.id, closes_at=later)
    assert load(tournament).tournament.closes_at == later
    with pytest.raises(Invalid, match="already passed"):
        change_terms(boss, tournament.id, closes_at=timezone.now() - timedelta(minutes=1))


def test_closing_early_waits_for_a_running_game_and_calling_off_voids_it(boss, ann, bob):
    tournament = online(ann, bob, organizer=boss)
    store_games(tournament, 150)
    table = bowl(bob, tournament.id)
    stages.close_qualifying(boss, tournament.id, WITH_REASON)
    assert stage_of(tournament) == "last_games"
    stages.call_off(boss, tournament.id, WITH_REASON)
    sweep()
    assert (stage_of(tournament), status_of(table)) == ("called_off", Status.VOID)
