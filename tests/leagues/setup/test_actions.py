from datetime import date

import pytest

from games.core.errors import Conflict, Invalid
from leagues.models import League
from leagues.setup.actions import leagues, organizers
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.rosters.steps import entry, store_games


@pytest.fixture
def league(make_league):
    return make_league(teams=2)


@pytest.fixture
def boss(league):
    return league.organizers.get()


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
    store_games(league, "1A", 3, 150, 160, 170)
    with pytest.raises(Conflict):
        leagues.change_settings(boss, league.id, name="Renamed", **change)
    assert League.objects.get().name == "Tuesday Mixed"


def test_the_schedule_follows_a_change_to_the_season(league, boss):
    leagues.change_settings(boss, league.id, planned_weeks=2, starts_on=date(2027, 2, 2))
    assert [week.date for week in league.weeks.all()] == [date(2027, 2, 2), date(2027, 2, 9)]


def test_only_a_league_without_scores_can_be_deleted(league, boss, make_league):
    store_games(league, "1A", 1, 150)
    with pytest.raises(Conflict):
        leagues.delete_league(boss, league.id)
    empty = make_league()
    leagues.delete_league(empty.organizers.get(), empty.id)
    assert list(League.objects.all()) == [league]


def test_a_league_always_has_an_organizer(league, boss, make_player):
    with pytest.raises(Conflict):
        organizers.remove_organizer(boss, league.id, boss.id)
    ann = make_player("ann")
    organizers.add_organizer(boss, league.id, "ANN")
    organizers.remove_organizer(boss, league.id, boss.id)
    assert league.organizers.get() == ann


def test_a_new_season_carries_averages_teams_and_organizers(league, boss):
    league.bowlers.filter(name="Bowler 1A").update(pins_so_far=2880, games_so_far=18)
    store_games(league, "1A", 1, 150, 160, 172)
    season = start_next_season(boss, league.id, date(2027, 9, 7))
    assert (season.season, season.organizers.get(), season.weeks.count()) == (2, boss, 0)
    assert [entry(season, name).entering_average for name in ("1A", "1B")] == [160, None]
    assert roster(season.teams.first(), 1) == [(1, "1A"), (2, "1B")]
    assert season.join_key != league.join_key
    with pytest.raises(Conflict):
        start_next_season(boss, league.id, date(2027, 9, 7))
