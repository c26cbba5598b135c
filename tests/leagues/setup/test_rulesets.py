"""Leagues of the games other than ten-pin."""

import pytest
from django.urls import reverse

from games.core.errors import Invalid
from games.disciplines import DISCIPLINES
from leagues.core.presets import defaults_for
from leagues.models import League, Venue
from leagues.setup.actions.leagues import change_settings
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.schedule.steps import agree


def test_ten_pin_starts_with_the_usual_numbers():
    assert defaults_for("ten-pin", Venue.ALLEY) == {"handicap_basis": 220, "vacancy_score": 120}


@pytest.mark.parametrize("game", DISCIPLINES)
def test_online_the_basis_clears_a_good_average_and_a_vacancy_is_well_under_it(game):
    numbers, good = defaults_for(game, Venue.ONLINE), DISCIPLINES[game].good_average
    assert numbers["vacancy_score"] < numbers["stated_average"] < good < numbers["handicap_basis"] <= 300


@pytest.mark.parametrize(("venue", "founded"), [("alley", ["five-pin"]), ("online", [])])
def test_only_a_league_at_an_alley_bowls_five_pin(client, make_player, venue, founded):
    client.force_login(make_player("ann"))
    form = client.get(reverse("league-new")).context["form"]
    answers = {field.name: field.value() for field in form if field.value() is not None}
    answers |= {"name": "Fives", "venue": venue, "ruleset": "five-pin", "lane": "house"}
    response = client.post(reverse("league-new"), answers)
    assert [league.ruleset for league in League.objects.all()] == founded
    assert ("no lane here" in response.text) == (not founded)


@pytest.mark.parametrize(("game", "most"), [("five-pin", 450), ("candlepin", 300)])
def test_no_number_passes_the_games_perfect_score(client, make_league, game, most):
    league = make_league(teams=2, ruleset=game)
    organizer, bowler = league.organizers.get(), league.bowlers.first()
    change_settings(organizer, league.id, handicap_basis=most)
    with pytest.raises(Invalid, match=f"only {most}"):
        change_settings(organizer, league.id, handicap_basis=most + 1)

    client.force_login(organizer)
    for average in most, most + 1:
        answers = {"do": "save", "name": "Ann", "pins_so_far": most, "games_so_far": 1}
        url = reverse("league-edit-bowler", args=[league.id, bowler.id])
        client.post(url, answers | {"entering_average": average})
    bowler.refresh_from_db()
    assert bowler.entering_average == most


def test_a_new_game_brings_its_own_basis_but_keeps_what_the_organizer_chose(make_league):
    league = make_league(teams=2, vacancy_score=99)
    change_settings(league.organizers.get(), league.id, ruleset="candlepin", handicap_basis=220)
    league.refresh_from_db()
    assert (league.handicap_basis, league.vacancy_score) == (130, 99)


@pytest.mark.parametrize("venue", ["alley", "online"])
@pytest.mark.parametrize(("game", "average"), [("ten-pin", 200), ("candlepin", None)])
def test_a_new_season_keeps_its_averages_only_for_the_same_game(make_league, venue, game, average):
    old = make_league(teams=2, venue=venue, with_accounts=True)
    old.bowlers.update(entering_average=200)
    organizer = old.organizers.get()
    new = start_next_season(organizer, old.id, old.starts_on)
    agree(change_settings, new, ruleset=game, name="Winter")
    assert {bowler.entering_average for bowler in new.bowlers.all()} == {average}
    assert {bowler.entering_average for bowler in old.bowlers.all()} == {200}


def test_pins_so_far_do_not_follow_a_league_to_another_game(make_league):
    league = make_league(teams=2)
    league.bowlers.update(pins_so_far=600, games_so_far=3)
    assert len(agree(change_settings, league, ruleset="duckpin").losses) == 4
    assert set(league.bowlers.values_list("pins_so_far", "games_so_far")) == {(0, 0)}
