import pytest

from games.rules import RULESETS, read_card
from games.scorebook.keeping import start_game
from leagues.actions.people import add_bowler
from leagues.models import Game

NINETY = "9- " * 10


@pytest.fixture
def league(make_league, client):
    league = make_league()
    client.force_login(league.organizers.get())
    return league


def card_of(league, marks=NINETY, ruleset="ten-pin"):
    return start_game(league.organizers.get(), [("bowler 1a", read_card(marks, RULESETS[ruleset]))])


def enter(client, league, game, **answers):
    answers = {"do": "enter", "week": 1, "game": 2, "bowler_0": league.bowlers.first().id} | answers
    return client.post(f"/leagues/{league.id}/cards/{game.share_key}", answers)


def games():
    return list(Game.objects.values_list("series__bowler__name", "number", "score"))


def test_an_organizer_enters_a_card_as_a_game_of_the_week(client, league):
    game = card_of(league)
    form = client.get(f"/leagues/cards/{game.share_key}/choose", follow=True).context["form"]
    enter(client, league, game, bowler_0=form["bowler_0"].value(), week=form["week"].value())
    assert games() == [("Bowler 1A", 2, 90)]


def test_replacing_a_score_needs_a_reason(client, league):
    enter(client, league, card_of(league))
    perfect = card_of(league, "X" * 12)
    assert "reason" in enter(client, league, perfect).context["form"].errors
    enter(client, league, perfect, reason="Wrong card")
    assert games() == [("Bowler 1A", 2, 300)]


def test_a_substitute_needs_a_team(client, league):
    substitute, game = add_bowler(league.organizers.get(), league.id, "Sub"), card_of(league)
    assert "choose a team" in enter(client, league, game, bowler_0=substitute.id).text
    enter(client, league, game, bowler_0=substitute.id, team_0=league.teams.first().id)
    assert games() == [("Sub", 2, 90)]


@pytest.mark.parametrize(
    ("marks", "ruleset", "fault"),
    [("X X", "ten-pin", "has not finished"), (NINETY, "world", "bowls ten-pin")],
)
def test_only_a_finished_card_of_the_leagues_game_counts(client, league, marks, ruleset, fault):
    assert fault in enter(client, league, card_of(league, marks, ruleset)).text
    assert games() == []


def test_an_online_league_takes_no_self_reported_game(client, make_league):
    league = make_league(venue="online", with_accounts=True)
    client.force_login(league.organizers.get())
    assert "bowls online" in enter(client, league, card_of(league)).text
    assert games() == []


def test_only_an_organizer_enters_a_card(client, league, django_user_model):
    client.force_login(django_user_model.objects.create_user(username="other"))
    assert (enter(client, league, card_of(league)).status_code, games()) == (403, [])
