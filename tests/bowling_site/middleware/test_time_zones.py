from datetime import UTC, datetime

import pytest

from games.players.actions import make_token

# 21:00 on 3 March in Chicago.
EVENING = datetime(2026, 3, 4, 3, tzinfo=UTC)


@pytest.fixture
def ann(make_player, client):
    ann = make_player("ann")
    make_token(ann, "A script")
    ann.tokens.update(created_at=EVENING)
    client.force_login(ann)
    return ann


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("America/Chicago", "March 3, 2026"),
        ("Asia/Calcutta", "March 4, 2026"),
        ("America/Nowhere", "March 4, 2026"),
        ("../../etc/passwd", "March 4, 2026"),
        ("", "March 4, 2026"),
    ],
)
def test_a_moment_is_dated_in_the_readers_zone_or_else_in_utc(ann, client, zone, day):
    client.cookies["time_zone"] = zone
    assert day in client.get("/account/").text


def test_a_players_zone_is_kept_for_a_browser_that_names_none(ann, client):
    client.cookies["time_zone"] = "America/Chicago"
    client.get("/guide")
    del client.cookies["time_zone"]
    assert "March 3, 2026" in client.get("/account/").text
    ann.refresh_from_db()
    assert ann.time_zone == "America/Chicago"


def test_one_readers_zone_does_not_reach_the_next(ann, client):
    client.cookies["time_zone"] = "America/Chicago"
    client.get("/guide")
    client.cookies.clear()
    assert '<meta name="time-zone" content="UTC">' in client.get("/guide").text
