"""At an alley: what a correction shows, and what it then does."""

import pytest

from games.core.errors import Conflict, Forbidden, Invalid
from games.players.models import Player
from leagues.corrections.actions import APPROVED, ASK, Approval
from leagues.tournaments.organizing.actions import entries, stages
from leagues.tournaments.organizing.actions.scores import BadCells
from leagues.tournaments.organizing.actions.settings import change_terms
from tests.leagues.tournaments.organizing.steps import (
    at_alley,
    board,
    id_of,
    previewed,
    type_game,
    type_match,
    winner,
)
from tests.leagues.tournaments.steps import load

FOUR = {"Ann": 200, "Bob": 190, "Cy": 180, "Di": 170}


@pytest.fixture
def won_by_cy(boss):
    tournament = at_alley(boss, FOUR, closed=True)
    type_match(tournament, approval=ASK, Bob=150, Cy=160)
    type_match(tournament, approval=ASK, Ann=150, Cy=160)
    return tournament


def test_new_scores_are_not_confirmed_or_listed(won_by_cy):
    assert winner(won_by_cy) == "Cy"
    assert not won_by_cy.amendments.exists()


def test_a_correction_shows_what_it_does_to_the_draw_and_saves_nothing(won_by_cy):
    change = previewed(type_game, won_by_cy, "Di", 195, ASK)
    assert change.changes == ["Di, game 1: 170 → 195"]
    assert change.outcomes == [
        "Cy is no longer the winner.",
        "Di makes the cut, as seed 2.",
        "Bob, seed: 2 → 3",
        "Cy misses the cut.",
        "Bob v Cy is set aside. Its scores are kept, but do not count.",
        "Ann v Cy is set aside. Its scores are kept, but do not count.",
        "Bob v Di is to be bowled.",
    ]
    assert change.moves[0] == "Di, place in qualifying: 4 → 2"
    assert (winner(won_by_cy), board(won_by_cy)[3]) == ("Cy", ("Di", 170))

    with pytest.raises(Invalid, match="give a reason"):
        type_game(won_by_cy, "Di", 195, Approval(fingerprint=change.fingerprint, reason=" "))
    type_game(won_by_cy, "Di", 195, Approval(fingerprint=change.fingerprint, reason="A 9 read as a 7"))
    listed = won_by_cy.amendments.get()
    assert (listed.reason, listed.changes) == ("A 9 read as a 7", change.changes + change.outcomes)


def test_undoing_a_correction_brings_its_matches_back(won_by_cy):
    type_game(won_by_cy, "Di", 195)
    effects = previewed(type_game, won_by_cy, "Di", 170, ASK).effects
    assert "Ann v Cy comes back, with the scores that it had." in effects
    type_game(won_by_cy, "Di", 170)
    assert winner(won_by_cy) == "Cy"


def test_an_approval_lapses_when_the_effects_change(boss):
    tournament = at_alley(boss, FOUR, closed=True)
    shown = previewed(type_game, tournament, "Di", 195, ASK)
    type_match(tournament, Bob=150, Cy=160)
    previewed(type_game, tournament, "Di", 195, Approval(fingerprint=shown.fingerprint, reason="Misread"))


def test_a_missing_game_typed_after_the_close_is_a_correction(boss):
    tournament = at_alley(boss, FOUR | {"Di": None}, closed=True)
    assert previewed(type_game, tournament, "Di", 99, ASK).changes == ["Di, game 1: no score → 99"]


def test_roll_offs_go_on_until_one_decides_and_go_with_their_tie(boss):
    tournament = at_alley(boss, FOUR, closed=True, finalists=2)
    with pytest.raises(BadCells):
        type_match(tournament, 2, Ann=9, Bob=8)
    for number, (ann, bob) in enumerate([(150, 150), (9, 9), (7, 8)], start=1):
        assert winner(tournament) == ""
        type_match(tournament, number, ASK, Ann=ann, Bob=bob)
    assert winner(tournament) == "Bob"
    change = previewed(type_match, tournament, approval=ASK, Ann=151, Bob=150)
    assert "Ann v Bob. Bob, roll-off 2: 8 → no score" in change.changes
    assert change.outcomes == ["Ann wins the tournament, in place of Bob.", "Ann v Bob goes to Ann."]


@pytest.mark.parametrize(("ann", "bob", "expected"), [("a", "", "Bob"), ("", "a", "Ann"), ("a", "A", "Ann")])
def test_a_no_show_loses_and_of_two_the_higher_seed_goes_on(boss, ann, bob, expected):
    tournament = at_alley(boss, FOUR, closed=True, finalists=2)
    type_match(tournament, approval=ASK, Ann=ann, Bob=bob)
    assert winner(tournament) == expected


@pytest.mark.parametrize(("number", "text"), [(1, "301"), (1, "15o"), (1, "v"), (1, "i120"), (2, "11")])
def test_an_impossible_score_saves_nothing(boss, number, text):
    tournament = at_alley(boss, FOUR, closed=True, finalists=2)
    type_match(tournament, Ann=150, Bob=150)
    with pytest.raises(BadCells) as refused:
        type_match(tournament, number, Ann=9, Bob=text)
    assert [cell.entry_id for cell in refused.value.problems] == [id_of(tournament, "Bob")]
    assert [score.pins for score in load(tournament).scores if score.match_id] == [150, 150]


def test_closing_warns_of_missing_games_and_averages(boss):
    tournament = at_alley(boss, {"Ann": 200, "Bob": None}, games=3, handicap_percent=90)
    assert previewed(stages.close_qualifying, boss, tournament.id).warnings == [
        "Ann has no score for games 2, 3.",
        "Ann has no average, and so gets no handicap.",
        "Bob has no score, and will not be ranked.",
    ]
    with pytest.raises(Conflict, match="Nobody has a score"):
        stages.close_qualifying(boss, at_alley(boss, {"Ann": None}).id, APPROVED)


def test_reopening_keeps_the_matches_and_closing_names_those_that_are_lost(boss, won_by_cy):
    stages.reopen_qualifying(boss, won_by_cy.id, APPROVED)
    assert winner(won_by_cy) == ""
    assert "Cy wins the tournament." in previewed(stages.close_qualifying, boss, won_by_cy.id).effects
    entries.add_bowlers(boss, won_by_cy.id, [("Ed", None)])
    type_game(won_by_cy, "Ed", 185, ASK)
    warnings = previewed(stages.close_qualifying, boss, won_by_cy.id).warnings
    assert warnings[0] == "Bob v Cy was bowled, but is not in this draw, so it does not count."


def test_a_winner_who_is_withdrawn_gives_up_the_win_until_put_back(boss, won_by_cy):
    entries.remove_entry(boss, won_by_cy.id, id_of(won_by_cy, "Cy"), APPROVED)
    assert winner(won_by_cy) == "Ann"
    entries.put_back(boss, won_by_cy.id, id_of(won_by_cy, "Cy"), APPROVED)
    assert winner(won_by_cy) == "Cy"


def test_a_bowler_with_no_score_is_removed_without_trace(boss):
    tournament = at_alley(boss, {"Ann": 200, "Bbo": None})
    entries.remove_entry(boss, tournament.id, id_of(tournament, "Bbo"))
    assert [entry.name for entry in tournament.entries.all()] == ["Ann"]


def test_a_new_average_is_a_correction_and_a_new_name_is_not(boss):
    tournament = at_alley(boss, FOUR, handicap_percent=90)
    di = id_of(tournament, "Di")
    entries.change_entry(boss, tournament.id, di, name="Dinah", average=None)
    change = previewed(entries.change_entry, boss, tournament.id, di, average=205)
    # 90% of 15 is 13.5, and 170 + 13 passes Cy's 180.
    assert change.changes == ["Dinah, average: none → 205, so handicap: 0 → 13"]
    assert change.outcomes == ["Dinah moves inside the cut.", "Cy drops outside the cut."]
    with pytest.raises(Invalid, match="Ann is already entered"):
        entries.change_entry(boss, tournament.id, di, name="ANN", average=None)


def test_the_rules_change_only_in_qualifying_and_never_drop_a_bowled_game(boss):
    tournament = at_alley(boss, FOUR, games=2)
    tournament.entries.first().scores.create(number=2, pins=100)
    with pytest.raises(Invalid, match="already bowled game 2"):
        change_terms(boss, tournament.id, APPROVED, games=1)
    assert previewed(change_terms, boss, tournament.id, finalists=4).outcomes == ["Di moves inside the cut."]
    stages.close_qualifying(boss, tournament.id, APPROVED)
    change_terms(boss, tournament.id, name="Renamed")
    with pytest.raises(Conflict, match="no longer be changed"):
        change_terms(boss, tournament.id, APPROVED, finalists=4)


def test_nobody_else_can_change_it(boss):
    with pytest.raises(Forbidden):
        stages.call_off(Player.objects.create_user("other"), at_alley(boss, FOUR).id, APPROVED)


def test_a_correction_warns_of_how_many_bowled_matches_it_sets_aside(boss):
    tournament = at_alley(boss, {"Ann": 200, "Bob": 190, "Cy": 180, "Di": 170}, closed=True)
    type_match(tournament, Bob=150, Cy=160)
    assert previewed(type_game, tournament, "Di", 175, ASK).warnings == []
    assert previewed(type_game, tournament, "Di", 185, ASK).warnings == [
        "1 match that was bowled will no longer count."
    ]
