import pytest

from leagues.models import Game


@pytest.fixture
def league(make_league, client):
    league = make_league(teams=2, with_accounts=True)
    client.force_login(league.organizers.get())
    return league


def post(client, league, games, bowler=None, **more):
    line = {"team": league.teams.first().id, "bowler": (bowler or league.bowlers.first()).id, "games": games}
    return client.post(
        f"/api/v1/leagues/{league.id}/weeks/1/scores", {"lines": [line], **more}, "application/json"
    )


def test_posted_scores_reach_a_bowlers_scores_and_sheet(client, league):
    assert len(post(client, league, [187, "a", None]).json()["changes"]) == 2
    assert post(client, league, [187, "a", None]).json()["changes"] == []
    client.force_login(league.bowlers.last().player)
    (line,) = client.get(f"/api/v1/leagues/{league.id}/weeks/1/scores").json()["lines"]
    assert line["games"] == [
        {"game": 1, "kind": "bowled", "score": 187},
        {"game": 2, "kind": "absentee", "score": None},
    ]
    tables = client.get(f"/api/v1/leagues/{league.id}/sheet?week=1").json()["tables"]
    assert any("Bowler 1A" in row and 187 in row for table in tables for row in table["rows"])


def test_you_see_your_own_leagues_and_their_schedules(client, league, make_league):
    other = make_league(teams=2)
    assert [each["id"] for each in client.get("/api/v1/leagues").json()["leagues"]] == [league.id]
    weeks = client.get(f"/api/v1/leagues/{league.id}/schedule").json()["weeks"]
    assert (len(weeks), weeks[1]["date"], len(weeks[1]["pairings"])) == (6, "2027-01-12", 1)
    for path in "", "/sheet", "/schedule", "/weeks/1/scores":
        assert client.get(f"/api/v1/leagues/{league.id}{path}").status_code == 200
        assert client.get(f"/api/v1/leagues/{other.id}{path}").json()["code"] == "not_in_league"


@pytest.mark.parametrize("score", [301, -1, "strike", 150.5])
def test_a_bad_score_saves_nothing(client, league, score):
    assert post(client, league, [150, score]).status_code == 422
    assert not Game.objects.exists()


def test_only_its_organizer_posts_a_leagues_scores(client, league, make_league):
    other = make_league(teams=2)
    assert post(client, other, [150]).json()["code"] == "not_organizer"
    assert post(client, league, [150], other.bowlers.first()).json()["code"] == "no_such_bowler"
    client.force_login(league.bowlers.first().player)
    assert post(client, league, [150]).json()["code"] == "not_organizer"
    assert not Game.objects.exists()


def test_a_correction_needs_a_reason_and_a_fresh_version(client, league):
    post(client, league, [150])
    assert post(client, league, [160]).json()["code"] == "needs_reason"
    assert post(client, league, [160], reason="Misread", version=0).json()["code"] == "stale_week"
    assert Game.objects.get().score == 150


def test_the_api_and_downloads_keep_their_english_headings_on_a_translated_site(client, league, catalogue):
    catalogue({"Standings": "Rangolisto", "Won": "Gajnis"})
    url = league.get_absolute_url()
    page = client.get(url).text
    assert "Rangolisto" in page
    assert "Gajnis" in page
    standings = client.get(f"/api/v1/leagues/{league.id}/sheet").json()["tables"][0]
    assert (standings["title"], standings["header"][2]) == ("Standings", "Won")
    assert "Standings\r\n#,Team,Won," in client.get(f"{url}/sheet.csv").text
