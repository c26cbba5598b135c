import pytest

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from leagues.corrections.actions import APPROVED
from leagues.rosters.actions import bowlers, joining, spots, teams
from leagues.rosters.actions.merging import merge_bowlers
from leagues.setup.actions import leagues
from tests.leagues.rosters.steps import entry, store_games


@pytest.fixture
def league(make_league):
    return make_league(teams=2)


def roster(team, week):
    return [(spot.position, spot.bowler.name[-2:]) for spot in team.spots.in_week(week)]


def test_a_replacement_takes_the_leavers_place_from_that_week(league, boss):
    team = league.teams.first()
    spots.move_bowler(boss, league.id, entry(league, "1A").id, None, 4)
    spots.move_bowler(boss, league.id, entry(league, "2B").id, team.id, 4)
    assert roster(team, 3) == [(1, "1A"), (2, "1B")]
    assert roster(team, 4) == [(1, "2B"), (2, "1B")]
    assert roster(league.teams.last(), 4) == [(1, "2A")]


def test_a_closed_weeks_roster_stays(league, boss):
    league.weeks.filter(number=1).update(status="closed")
    with pytest.raises(Conflict):
        spots.move_bowler(boss, league.id, entry(league, "1A").id, None, 1)


def test_a_captain_orders_their_own_team_and_no_other(make_league):
    league = make_league(teams=2, with_accounts=True)
    own, other = league.teams.all()
    captain = entry(league, "1A")
    teams.change_team(
        league.organizers.get(), league.id, own.id, name="Pins", captain_id=captain.id, points_so_far=0
    )
    spots.move_up(captain.player, league.id, own.id, entry(league, "1B").id)
    assert roster(own, 1) == [(1, "1B"), (2, "1A")]
    with pytest.raises(Forbidden):
        spots.move_up(captain.player, league.id, other.id, entry(league, "2B").id)


def test_merging_keeps_both_entries_games_and_the_account(league, boss, make_player):
    store_games(league, "1A", 1, 150)
    store_games(league, "1B", 2, 170)
    joining.claim_entry(make_player("ann"), entry(league, "1B").claim_key)
    merge_bowlers(boss, league.id, entry(league, "1A").id, entry(league, "1B").id, approval=APPROVED)
    kept = entry(league, "1A")
    assert sorted(kept.series.values_list("games__score", flat=True)) == [150, 170]
    assert (kept.player.username, kept.spots.count(), league.bowlers.count()) == ("ann", 1, 3)


def test_two_who_bowled_in_one_week_are_not_one_person(league, boss):
    store_games(league, "1A", 1, 150)
    store_games(league, "1B", 1, 170)
    with pytest.raises(Invalid):
        merge_bowlers(boss, league.id, entry(league, "1A").id, entry(league, "1B").id)


def test_a_claim_link_works_once_even_after_its_bowler_leaves(league, make_player):
    store_games(league, "1A", 1, 150)
    key, ann = entry(league, "1A").claim_key, make_player("ann")
    joining.claim_entry(ann, key)
    joining.leave_league(ann, league.id)
    assert (entry(league, "1A").player, entry(league, "1A").series.count()) == (None, 1)
    with pytest.raises(NotFound):
        joining.claim_entry(make_player("bob"), key)


def test_a_replaced_link_lets_nobody_in(league, boss, make_player):
    joining.replace_join_link(boss, league.id)
    with pytest.raises(NotFound):
        joining.join_league(make_player("ann"), league.id, league.join_key, "Ann")


def test_a_request_needs_an_open_league_and_an_organizers_yes(league, boss, make_player):
    ann = make_player("ann")
    with pytest.raises(Forbidden):
        joining.ask_to_join(ann, league.id)
    leagues.change_settings(boss, league.id, takes_requests=True)
    joining.ask_to_join(ann, league.id)
    assert not ann.league_entries.exists()
    joining.answer_request(boss, league.id, ann.join_requests.get().id, accept=True)
    assert ann.league_entries.get().league == league


def test_names_past_the_limit_add_nobody(make_league):
    singles = make_league(teams=0, team_size=1, schedule=False)
    with pytest.raises(Conflict):
        bowlers.add_bowlers(singles.organizers.get(), singles.id, ["Ann"] * 65)
    assert not singles.bowlers.exists()


def test_a_team_that_drops_out_before_the_season_leaves_a_bye(make_league):
    league = make_league(teams=4)
    teams.remove_team(league.organizers.get(), league.id, league.teams.last().id)
    assert [week.pairings.filter(away=None).count() for week in league.weeks.all()] == [1] * 6
    assert league.bowlers.filter(spots=None).count() == 2
