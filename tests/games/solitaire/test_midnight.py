"""The deal of the day across midnight UTC, through its pages and the API that they call."""

from tests.games.solitaire.seats import refusal


def play_todays_deal(seat):
    seat.id = seat.client.post("/solitaire/new", {"daily": "on"}).url.rpartition("/")[2]
    return seat


def standing(seat):
    return {key: seat.state[key] for key in ("daily", "status", "late", "published")}


def test_a_daily_game_across_midnight(ann, sit, client, set_clock):
    bob = sit("bob")
    set_clock(1, 23, 50)
    play_todays_deal(bob).finish()
    play_todays_deal(ann).step("end-ball")
    before, overnight = ann.state, ann.id
    assert standing(ann) == {"daily": "2020-01-01", "status": "playing", "late": False, "published": False}
    assert standing(bob) == {"daily": "2020-01-01", "status": "finished", "late": False, "published": False}
    assert refusal(bob.get("/best")) == (409, "not_published")

    set_clock(2)
    assert ann.state == before | {"late": True}
    assert standing(bob) == {"daily": "2020-01-01", "status": "finished", "late": False, "published": True}
    home = ann.client.get("/solitaire/").text
    assert all(words in home for words in (overnight, "too late for the leaderboard", "Play today's deal"))

    ann.finish()
    assert standing(ann) == {"daily": "2020-01-01", "status": "finished", "late": True, "published": True}
    assert ann.get("/log").json()["seed"] == bob.get("/log").json()["seed"]
    assert 'href="/solitaire/day/2020-01-01"' in ann.client.get(f"/solitaire/games/{overnight}").text
    board = client.get("/solitaire/day/2020-01-01").text
    assert (bob.id in board, overnight in board) == (True, False)

    play_todays_deal(ann).finish()
    assert standing(ann) == {"daily": "2020-01-02", "status": "finished", "late": False, "published": False}
    assert [game.player.username for game in client.get("/solitaire/day").context["page"]] == ["ann"]


def test_a_reader_in_chicago_has_the_same_deal_and_its_end_in_their_own_time(ann, set_clock):
    set_clock(2, 3)
    ann.client.cookies["time_zone"] = "America/Chicago"
    assert play_todays_deal(ann).state["daily"] == "2020-01-02"
    home = ann.client.get("/solitaire/").text
    assert ">6 p.m.</time>" in home
    assert ("Jan. 2, 2020" in home, "Jan. 1, 2020" in home) == (True, False)
