from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from leagues.planning.bracket import matches_in_round, seed_teams
from leagues.planning.matchups import Matchup, PairingHistory


def season_of(teams, weeks, position_every=None):
    history = PairingHistory()
    for number in range(1, weeks + 1):
        regular = not position_every or number % position_every
        matches = history.regular_round(teams) if regular else history.position_round(teams)
        history.add(matches, in_rotation=regular)
        yield regular, matches


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(2, 21), st.integers(1, 52), st.none() | st.integers(2, 9))
def test_meetings_between_any_two_teams_differ_by_at_most_one(count, weeks, position_every):
    teams, met = list(range(1, count + 1)), Counter()
    for regular, matches in season_of(teams, weeks, position_every):
        assert sorted(team for match in matches for team in match[:2] if team) == teams
        assert sorted(match.first_lane for match in matches) == list(range(1, count + 1, 2))
        met.update(frozenset(match[:2]) for match in matches if regular)
    meetings = [met[frozenset(pair)] for pair in combinations(teams, 2)]
    byes = [met[frozenset((team, None))] for team in teams]
    assert max(meetings) - min(meetings) <= 1
    assert max(byes) - min(byes) <= 1


@settings(derandomize=True, deadline=None)
@given(st.integers(4, 20))
def test_every_team_sees_every_pair_of_lanes_in_a_full_season(count):
    teams = list(range(1, count + 1))
    contests = [match for _, matches in season_of(teams, 36) for match in matches if match.away]
    for team in teams:
        assert {match.first_lane for match in contests if team in match[:2]} == set(range(1, count, 2))


def test_a_position_rounds_bye_goes_to_the_last_team_that_has_had_fewest():
    history = PairingHistory()
    history.add([Matchup(50, None, 5), Matchup(40, None, 5)], in_rotation=True)
    matches = history.position_round([10, 20, 30, 40, 50])
    assert [match[:2] for match in matches] == [(10, 20), (40, 50), (30, None)]


def test_the_top_seeds_have_the_byes_and_opposite_halves():
    assert matches_in_round(range(1, 7), 1, rounds=3) == [[1], [4, 5], [2], [3, 6]]
    assert matches_in_round([1, 2, 5, 6], 2, rounds=3) == [[1, 5], [2, 6]]


def test_the_parts_winners_are_seeded_first_and_once_each():
    assert seed_teams([7, 3, 7], [1, 3, 2, 7, 4], places=4) == [7, 3, 1, 2]
