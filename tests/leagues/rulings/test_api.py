import pytest

from leagues.models import Ruling
from tests.leagues.rulings.steps import bowler, corrections, points, team


@pytest.fixture
def post(client, league, boss):
    client.force_login(boss)

    def post(path, **body):
        return client.post(
            f"/api/v1/leagues/{league.id}/{path}", {"reason": "Late"} | body, "application/json"
        )

    return post


def test_an_adjustment_is_saved_at_once_and_counts_in_won(client, league, post):
    assert post("weeks/1/adjustments", team=team(league, 1), points=-1.5).status_code == 200
    post("weeks/1/adjustments", team=team(league, 2), points=1)
    standings, *others = client.get(f"/api/v1/leagues/{league.id}/sheet").json()["tables"]
    assert [row[standings["header"].index("Won")] for row in standings["rows"]] == [1.5, 1]
    (rulings,) = (table for table in others if table["title"] == "Rulings")
    assert rulings["rows"][0] == ["Bowler 1A: 1½ points taken away", "Late"]


def test_a_preview_saves_nothing_and_a_retry_counts_once(league, post):
    penalty = {"team": team(league, 1), "points": -1, "request_id": "first"}
    assert (
        "Bowler 1A, points in all: 3 → 2"
        in post("weeks/1/adjustments", preview=True, **penalty).json()["effects"]
    )
    assert (points(league), corrections()) == ([3, 0], [])
    first, again = (post("weeks/1/adjustments", **penalty).json() for _try in range(2))
    assert (again["rulings"][0]["id"], again["changes"]) == (first["rulings"][0]["id"], [])
    assert post("weeks/2/adjustments", **penalty).json()["code"] == "request_id_used"
    assert points(league) == [2, 0]


def test_every_kind_is_made_listed_and_withdrawn(client, league, post):
    first, second = team(league, 1), team(league, 2)
    post("weeks/1/forfeits", team=first, games=[1])
    post("weeks/2/handicaps", bowler=bowler(league, "2A"), handicap=12)
    post("weeks/1/adjustments", team=first, points=1)
    league.weeks.filter(number__gt=1).update(part=2)
    post("weeks/1/roll-offs", winners=[first])
    listed = client.get(f"/api/v1/leagues/{league.id}/rulings").json()
    assert [(each["kind"], bool(each["note"])) for each in listed["rulings"]] == [
        ("forfeit", False),
        ("points", False),
        ("roll_off", False),
        ("handicap", True),
    ]
    assert listed["ties"] == [
        {"week": 1, "part": 1, "teams": [first, second], "winners": [first], "waiting": []}
    ]
    withdrawal = f"rulings/{listed['rulings'][0]['id']}/withdraw"
    assert [post(withdrawal).status_code for _try in range(2)] == [200, 404]
    assert points(league) == [4, 0]


def test_bad_input_is_refused_by_name(league, post, make_league):
    own, foreign = {"team": team(league, 1)}, {"team": team(make_league(teams=2), 1)}
    for path, body, code in [
        *(("weeks/1/adjustments", own | {"points": bad}, "bad_points") for bad in (0, 1000, 0.125, 1e300)),
        ("weeks/1/adjustments", own | {"points": 1, "reason": " "}, "needs_reason"),
        ("weeks/1/adjustments", foreign | {"points": 1}, "no_such_team"),
        ("weeks/9/adjustments", own | {"points": 1}, "no_such_week"),
        ("weeks/1/forfeits", own | {"games": [1, 3]}, "no_such_game"),
        ("weeks/1/handicaps", {"bowler": bowler(league, "1A"), "handicap": 301}, "bad_handicap"),
        ("weeks/1/handicaps", {"bowler": bowler(league, "1A"), "handicap": -1}, "bad_handicap"),
        ("weeks/1/roll-offs", {"winners": [own["team"]]}, "no_tie"),
    ]:
        assert post(path, **body).json()["code"] == code
    assert not Ruling.objects.exists()
