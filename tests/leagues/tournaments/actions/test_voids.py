"""An admin voids a game, at each stage of a tournament."""

from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.sweeping import sweep
from tests.games.tables.lines import bowl_next, gutter, some_pins
from tests.leagues.tournaments.actions import steps
from tests.leagues.tournaments.actions.steps import in_finals, places_in, stage_of, start_match
from tests.leagues.tournaments.steps import load, online, short_game


def void_and_sweep(table):
    void(table.id)
    # The second ends any game that the first has set aside.
    sweep()
    sweep()


def changes_in(tournament):
    return [amendment.changes for amendment in tournament.amendments.all()]


def test_a_void_qualifying_game_is_listed_and_can_be_bowled_again(ann):
    tournament = online(ann)
    void_and_sweep(first := short_game(tournament, ann, gutter))
    assert (changes_in(tournament), load(tournament).standings) == ([["ann: 0, taken off"]], [])
    assert bowl(ann, tournament.id) != first


def test_a_running_game_is_listed_too(ann):
    tournament = online(ann)
    bowl_next(table := bowl(ann, tournament.id), gutter)
    void_and_sweep(table)
    assert changes_in(tournament) == [["ann: 0, taken off"]]


def test_a_void_final_is_listed_once_and_is_bowled_again(ann, bob):
    tournament = in_finals(ann, bob)
    bowl_next(table := start_match(tournament, ann, bob), gutter)
    resign(table.id, ann)
    sweep()
    assert places_in(tournament) == {"ann": 2, "bob": 1}
    void_and_sweep(table)
    assert changes_in(tournament) == [["bob: 0, taken off", "ann: 0, taken off"]]
    assert (stage_of(tournament), places_in(tournament)) == ("finals", {"ann": None, "bob": None})
    assert start_match(tournament, ann, bob) != table


def test_a_roll_off_goes_with_the_game_that_it_settled(ann, bob):
    tournament = in_finals(ann, bob)
    table = start_match(tournament, ann, bob)
    table.tournament_scores.update(state="bowled", pins=180)
    roll_off = start_match(tournament, ann, bob)
    bowl_next(roll_off, some_pins)
    bowl_next(roll_off, gutter)
    sweep()
    assert places_in(tournament) == {"ann": 2, "bob": 1}
    void_and_sweep(table)
    assert not tournament.matches.get().scores.exists()


def test_a_void_after_qualifying_changes_the_draw_and_ends_the_match_that_it_sets_aside(ann, bob, cyd):
    tournament = online(ann, bob, cyd, finals="stepladder", finalists=2)
    steps.store_games(tournament, 200)
    tournament.entries.get(player=cyd).scores.create(number=1, pins=0)
    bobs_game = short_game(tournament, bob)
    steps.close_qualifying(tournament)
    match = start_match(tournament, ann, bob)
    void(bobs_game.id)
    steps.press_bowl(cyd, tournament)
    assert not tournament.matches.exclude(called_at=None).exists(), "Ann is still at her old table."
    sweep()
    match.refresh_from_db()
    assert (match.status, len(changes_in(tournament))) == ("void", 1)
    assert steps.press_bowl(bob, tournament) == "no_games_left"
    assert start_match(tournament, ann, cyd).status == "playing"


def test_a_tournament_whose_only_persons_only_game_is_void_has_no_winner(ann):
    tournament = online(ann)
    table = short_game(tournament, ann)
    tournament.entries.create(bot=1, given_name="Test Bot").scores.create(number=1, pins=5)
    steps.close_qualifying(tournament)
    void_and_sweep(table)
    assert (stage_of(tournament), load(tournament).winner) == ("called_off", None)
