"""A bowler belongs to a game, not to a series."""

import pytest

from games.core.errors import Invalid
from leagues.models import Correction, League
from leagues.rosters.actions.bowlers import add_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.schedule.actions.closing import close_manually, reopen_week
from tests.leagues.schedule.steps import agree, run
from tests.leagues.scores.steps import line, record, written

pytestmark = pytest.mark.slow

A, B = "Bowler 1A", "Bowler 1B"
FROM_GAME_2 = [f"1 {A} 150,,", "1 Sub ,170,180"]


@pytest.mark.parametrize("position", [1, None])
@pytest.mark.parametrize("blank", ["", "."])
def test_two_lines_with_different_games_share_a_position(league, position, blank):
    lines = [
        line(league, "Sub", f"{blank},170,180", position=position),
        line(league, A, f"150,{blank},{blank}", position=position),
    ]
    record(league, *lines)
    assert written(league) == FROM_GAME_2
    assert record(league, *lines).changes == []


@pytest.mark.parametrize("position", [1, None])
@pytest.mark.parametrize("blank", ["", "."])
@pytest.mark.parametrize("order", [1, -1])
def test_a_substitution_that_is_entered_a_line_at_a_time_is_no_correction(league, position, blank, order):
    for name, cells in [(A, f"150,{blank},{blank}"), ("Sub", f"{blank},170,180")][::order]:
        assert not record(league, line(league, name, cells, position=position)).needs_reason
    assert written(league) == FROM_GAME_2


@pytest.mark.parametrize(
    ("before", "cells", "after"),
    [
        ("150,160,170", ".", "150,160,170"),
        ("150,160,170", "155", "155,160,170"),
        ("150,160,170", ".,165", "150,165,170"),
        ("150,160,170", ".,165,", "150,165,"),
        ("150,160,170", ".,.,", "150,160,"),
        ("150,160,170", "101,102,103", "101,102,103"),
        ("a,a,a", ".,165,175", "a,165,175"),
    ],
)
def test_one_line_with_a_position_replaces_the_bowler_whose_games_it_writes_over(
    league, before, cells, after
):
    record(league, line(league, A, before))
    changes = record(league, line(league, "Sub", cells, position=1), reason="Wrong name").changes
    assert changes[0] == f"Week 1, Team 1: Sub in place of {A}"
    assert written(league) == [f"1 Sub {after}"]


def test_games_that_change_hands_are_a_correction_that_names_them(league):
    record(league, line(league, A, "150,170,180"))
    handed_over = line(league, A, "150", position=1), line(league, "Sub", ".,170,180", position=1)
    with pytest.raises(Invalid, match="why"):
        record(league, *handed_over)
    record(league, *handed_over, reason="Ann went home")
    assert written(league) == FROM_GAME_2
    assert Correction.objects.get().changes == [f"Week 1, Team 1: Sub in place of {A} in games 2, 3"]


def test_three_bowlers_rotate_through_two_places(league):
    lines = line(league, A, "101,102"), line(league, B, ",202,203"), line(league, "Sub", "151,,153")
    record(league, *lines)
    assert written(league) == [f"1 {A} 101,102,", "1 Sub ,,153", "2 Sub 151,,", f"2 {B} ,202,203"]
    assert record(league, *lines).changes == []


@pytest.mark.parametrize(
    ("name", "position", "words"),
    [
        (A, 2, "twice, in two places for game 2"),
        ("Sub", 1, "two scores for game 2 in position 1"),
        ("Sub", 3, "no place for Sub"),
    ],
)
def test_a_game_has_one_bowler_in_each_place(league, name, position, words):
    with pytest.raises(Invalid, match=words):
        record(league, line(league, A, "150,160", position=1), line(league, name, ",170", position=position))


def test_a_substitute_takes_only_the_absences_that_they_bowled(league):
    record(league, line(league, A, "150"))
    run(close_manually, league, 1)
    record(league, line(league, "Sub", ".,170"), reason="Sheet found")
    assert written(league) == [f"1 {A} 150,,a", "1 Sub ,170,", f"2 {B} a,a,a"]


@pytest.mark.parametrize(
    ("bowled", "closed"),
    [
        ([(A, "150", 1)], [f"1 {A} 150,a,a", f"2 {B} a,a,a"]),
        ([(A, "150", 1), ("Sub", ",170,180", 1)], [*FROM_GAME_2, f"2 {B} a,a,a"]),
        ([(A, "150", 1), ("Sub", ",170", 1)], [f"1 {A} 150,,", "1 Sub ,170,a", f"2 {B} a,a,a"]),
        ([("Sub", ",170,180", 1)], [f"1 {A} a,,", "1 Sub ,170,180", f"2 {B} a,a,a"]),
        ([(A, "1,2", 1), (B, ",,3", 1)], [f"1 {A} 1,2,", f"1 {B} ,,3", f"2 {B} a,a,", f"2 {A} ,,a"]),
        # Nobody is absent from a game that they bowled in another place.
        (
            [(A, "150", 1), (A, ",170,180", 2)],
            [f"1 {A} 150,,", f"1 {B} ,a,a", f"2 {B} a,,", f"2 {A} ,170,180"],
        ),
    ],
)
def test_closing_marks_only_the_games_that_a_position_lacks_and_reopening_takes_them_back(
    league, bowled, closed
):
    record(league, *(line(league, name, cells, position=position) for name, cells, position in bowled))
    typed = written(league)
    run(close_manually, league, 1)
    assert written(league) == closed
    run(reopen_week, league, 1)
    assert written(league) == typed
    assert league.weeks.get(number=1).series.count() == len(typed)


class TestBowlingForTwoTeams:
    @pytest.fixture
    def league(self, make_league):
        league = make_league(teams=4, substitutes_bowl_twice=True)
        run(add_bowler, league, "Sub")
        return league

    @pytest.fixture
    def teams(self, league):
        """The first two meet in week 1, and so do the last two."""
        pairings = league.weeks.get(number=1).pairings.all()
        return [team.name for pairing in pairings for team in (pairing.home, pairing.away)]

    def test_two_teams_are_the_most(self, league, teams):
        record(league, line(league, "Sub", "150", teams[0]), line(league, "Sub", "160", teams[2]))
        with pytest.raises(Invalid, match="more than two teams"):
            record(league, line(league, "Sub", ",170", teams[3]))

    def test_nobody_bowls_a_game_against_themselves(self, league, teams):
        record(league, line(league, "Sub", "150", teams[0]), line(league, "Sub", ",160", teams[1]))
        with pytest.raises(Invalid, match="game 2 for both teams of a match"):
            record(league, line(league, "Sub", ".,170", teams[0]))

    def test_turning_it_off_leaves_stored_games_open_to_correction(self, league, teams):
        record(league, line(league, "Sub", "150", teams[0]), line(league, "Sub", "160", teams[2]))
        League.objects.update(substitutes_bowl_twice=False)
        record(league, line(league, "Sub", "165,170", teams[2]), reason="Misread")
        assert written(league, teams[2]) == ["1 Sub 165,170,"]
        with pytest.raises(Invalid, match="one team a week"):
            record(league, *(line(league, "Sub", "150", team) for team in teams[:2]), week=2)

    def test_a_regular_who_stood_in_elsewhere_is_still_due_on_their_own_team(self, league):
        record(league, line(league, A, "150,150,150", "Team 3"))
        run(close_manually, league, 1)
        assert written(league) == [f"1 {A} a,a,a", f"2 {B} a,a,a"]

    @pytest.mark.parametrize(("other", "merges"), [(0, False), (1, False), (2, True)])
    def test_two_entries_merge_if_one_bowler_could_have_bowled_both(self, league, teams, other, merges):
        twin, sub = run(add_bowler, league, "Sub again"), league.bowlers.get(name="Sub")
        record(league, line(league, "Sub", "150", teams[0]), line(league, "Sub again", "160", teams[other]))
        if merges:
            agree(merge_bowlers, league, sub.id, twin.id)
            assert sub.series.count() == 2
        else:
            with pytest.raises(Invalid, match="Both have scores in week 1"):
                agree(merge_bowlers, league, sub.id, twin.id)
