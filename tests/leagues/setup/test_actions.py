from datetime import date

import pytest

from games.core.errors import Conflict, Forbidden, Invalid, NotFound
from leagues.corrections.actions import APPROVED
from leagues.models import League
from leagues.rosters.actions import bowlers, joining, spots, teams
from leagues.rosters.actions.merging import merge_bowlers
from leagues.setup.actions import leagues, organizers
from leagues.setup.actions.next_season import start_next_season


@pytest.fixture
def league(make_league):
    return make_league(teams=2)


@pytest.fixture
def boss(league):
    return league.organizers.get()


def entry(league, name):
    return league.bowlers.get(name=f"Bowler {name}")


def bowl(league, name, week, *scores):
    bowler = entry(league, name)
    spot = bowler.spots.get()
    series = bowler.series.create(week=league.weeks.get(number=week), team=spot.team, position=spot.position)
    for number, score in enumerate(scores, start=1):
        series.games.create(number=number, kind="bowled", score=score)


def roster(team, week):
    return [(spot.position, spot.bowler.name[-2:]) for spot in team.spots.in_week(week)]


def test_an_online_basis_clears_what_a_good_player_averages_there(make_league):
    online, alley = make_league(teams=2, venue="online"), make_league(teams=2)
    assert online.handicap_basis > 251
    assert (online.lane, online.most_drop) == ("house", 10)
    assert (alley.handicap_basis, alley.vacancy_score, alley.most_drop) == (220, 120, None)


def test_an_online_league_cannot_bowl_on_a_lane_that_never_wears(make_league):
    with pytest.raises(Invalid):
        make_league(venue="online", lane="classic")


@pytest.mark.parametrize("change", [{"games_a_series": 2}, {"team_size": 3}, {"planned_weeks": 2}])
def test_a_setting_cannot_orphan_bowled_games(league, boss, change):
    bowl(league, "1A", 3, 150, 160, 170)
    with pytest.raises(Conflict):
        leagues.change_settings(boss, league.id, name="Renamed", **change)
    assert League.objects.get().name == "Tuesday Mixed"


def test_the_schedule_follows_a_change_to_the_season(league, boss):
    leagues.change_settings(boss, league.id, planned_weeks=2, starts_on=date(2027, 2, 2))
    assert [week.date for week in league.weeks.all()] == [date(2027, 2, 2), date(2027, 2, 9)]


def test_only_a_league_without_scores_can_be_deleted(league, boss, make_league):
    bowl(league, "1A", 1, 150)
    with pytest.raises(Conflict):
        leagues.delete_league(boss, league.id)
    empty = make_league()
    leagues.delete_league(empty.organizers.get(), empty.id)
    assert list(League.objects.all()) == [league]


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
    bowl(league, "1A", 1, 150)
    bowl(league, "1B", 2, 170)
    joining.claim_entry(make_player("ann"), entry(league, "1B").claim_key)
    merge_bowlers(boss, league.id, entry(league, "1A").id, entry(league, "1B").id, approval=APPROVED)
    kept = entry(league, "1A")
    assert sorted(kept.series.values_list("games__score", flat=True)) == [150, 170]
    assert (kept.player.username, kept.spots.count(), league.bowlers.count()) == ("ann", 1, 3)


def test_two_who_bowled_in_one_week_are_not_one_person(league, boss):
    bowl(league, "1A", 1, 150)
    bowl(league, "1B", 1, 170)
    with pytest.raises(Invalid):
        merge_bowlers(boss, league.id, entry(league, "1A").id, entry(league, "1B").id)


def test_a_claim_link_works_once_even_after_its_bowler_leaves(league, make_player):
    bowl(league, "1A", 1, 150)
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


def test_a_league_always_has_an_organizer(league, boss, make_player):
    with pytest.raises(Conflict):
        organizers.remove_organizer(boss, league.id, boss.id)
    ann = make_player("ann")
    organizers.add_organizer(boss, league.id, "ANN")
    organizers.remove_organizer(boss, league.id, boss.id)
    assert league.organizers.get() == ann


def test_names_past_the_limit_add_nobody(make_league):
    singles = make_league(teams=0, team_size=1, schedule=False)
    with pytest.raises(Conflict):
        bowlers.add_bowlers(singles.organizers.get(), singles.id, ["Ann"] * 65)
    assert not singles.bowlers.exists()


def test_a_new_season_carries_averages_teams_and_organizers(league, boss):
    league.bowlers.filter(name="Bowler 1A").update(pins_so_far=2880, games_so_far=18)
    bowl(league, "1A", 1, 150, 160, 172)
    season = start_next_season(boss, league.id, date(2027, 9, 7))
    assert (season.season, season.organizers.get(), season.weeks.count()) == (2, boss, 0)
    assert [entry(season, name).entering_average for name in ("1A", "1B")] == [160, None]
    assert roster(season.teams.first(), 1) == [(1, "1A"), (2, "1B")]
    assert season.join_key != league.join_key
    with pytest.raises(Conflict):
        start_next_season(boss, league.id, date(2027, 9, 7))


def test_a_team_that_drops_out_before_the_season_leaves_a_bye(make_league):
    league = make_league(teams=4)
    teams.remove_team(league.organizers.get(), league.id, league.teams.last().id)
    assert [week.pairings.filter(away=None).count() for week in league.weeks.all()] == [1] * 6
    assert league.bowlers.filter(spots=None).count() == 2
