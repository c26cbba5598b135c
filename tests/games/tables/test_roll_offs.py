"""A roll-off is one ball each. It is stored and checked like a game, and counts as none."""

from io import BytesIO

import pytest
from PIL import Image

from games.core.logs import Mismatch, Unreadable
from games.ratings.actions import rebuild_records
from games.ratings.models import PendingGame, Record
from games.tables.actions.auditing import rebuild, verify_table
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from games.tables.actions.seating import create_table
from games.tables.log.verify import verify
from games.tables.models import Seat, Source
from games.tables.options import TableOptions
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, bowl_next, gutter, now_at


def roll_off(*seats, **options):
    return create_table(seats, TableOptions(is_roll_off=True, **options), Source.CASUAL)


@pytest.fixture
def strike_and_gutter(ann, bob):
    table = roll_off(Seat(player=ann), Seat(player=bob))
    bowl_next(table, STRIKE)
    bowl_next(table, gutter)
    return table


def test_a_strike_is_ten_pins_and_no_perfect_game_and_the_coach_has_no_next_ball_in_mind(strike_and_gutter):
    answer = Caller().read(f"/{strike_and_gutter.id}/rolls").json()
    table, rolls = answer["table"], answer["rolls"]
    assert (table["roll_off"], table["result"]["verdict"]) == (True, "ann wins")
    assert [seat["frames"] for seat in table["seats"]] == [
        [{"marks": ["X"], "splits": [], "total": 10}],
        [{"marks": ["-"], "splits": [], "total": 0}],
    ]
    assert [roll["feat"] for roll in rolls] == ["strike", None]
    assert rolls[1]["remark"] == "Into the right gutter, leaving the full rack."


def test_its_log_is_of_format_2_and_verifies_only_as_a_roll_off(strike_and_gutter):
    log = Caller().read(f"/{strike_and_gutter.id}/log").json()
    assert (log["format_version"], log["roll_off"]) == (2, True)
    assert verify(log) == verify_table(strike_and_gutter.id) == "2 rolls, finished, totals 10, 0"
    assert not rebuild(strike_and_gutter.id)
    with pytest.raises(Unreadable, match="needs format_version 2"):
        verify(log | {"format_version": 1})
    with pytest.raises(Mismatch, match="roll 3: it is missing"):
        verify(log | {"roll_off": None})


def test_it_is_never_rated_or_counted_even_by_a_rebuild(ann, bob):
    table = roll_off(Seat(player=ann), Seat(player=bob), lane="house")
    assert not now_at(table).table.is_rated
    bowl_next(table, STRIKE)
    bowl_next(table, gutter)
    assert not PendingGame.objects.exists()
    assert (rebuild_records("ten-pin"), Record.objects.count()) == (0, 0)
    assert not ann.seats.with_whole_card().exists()
    void(table.id)


def test_its_replay_has_one_box_a_lesson_and_a_picture(strike_and_gutter, client, ann):
    client.force_login(ann)
    page = client.get(f"/replays/{strike_and_gutter.id}")
    assert page.context["setup"]["boxes"] == [1]
    assert "Ten-pin roll-off" in page.text
    lesson = Caller(ann).read(f"/{strike_and_gutter.id}/lessons/2").json()
    assert lesson["advice"].startswith("Strikes at this speed and hook")
    picture = Image.open(BytesIO(client.get(f"/replays/{strike_and_gutter.id}/picture.png").content))
    # Paper would be there if the one box were stretched across the card.
    assert {picture.getpixel((600, y)) for y in range(110, 630)} == {(12, 10, 26)}


def test_leaving_it_speaks_of_no_frames(ann, bob):
    table = roll_off(Seat(player=ann), Seat(player=bob))
    resign(table.id, ann)
    assert Caller().read(f"/{table.id}").json()["result"] == {
        "verdict": "bob wins",
        "early_end": "ann resigned.",
    }


@pytest.mark.parametrize("ruleset", ["no-tap", "candlepin"])
def test_named_bots_bowl_one_ball_each_and_are_logged_as_bots(db, ruleset):
    table = roll_off(Seat(bot=5, bot_name="Flo Gutterson"), Seat(bot=1), ruleset=ruleset)
    handle_due_table(table.id)
    handle_due_table(table.id)
    log = Caller().read(f"/{table.id}/log").json()
    assert [(seat["name"], seat["bot"]) for seat in log["seats"]] == [("Flo Gutterson", 5), ("Rookie Bot", 1)]
    assert verify(log).startswith("2 rolls, finished")
