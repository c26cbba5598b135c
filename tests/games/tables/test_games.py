"""Tables for the games other than ten-pin."""

import pytest

from games.core.logs import Mismatch, Unreadable
from games.tables.actions.due import handle_due_table
from games.tables.log.verify import verify
from games.tables.models import Table
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at, shot_off_the_wood, some_pins
from tests.games.tables.test_log import edited, log_of

pytestmark = [pytest.mark.slow, pytest.mark.database]

GAMES = ["candlepin", "duckpin", "no-tap", "world"]


@pytest.mark.parametrize("lane", ["classic", "house"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_bowled_to_its_end_and_its_log_verifies(seated, ann, game, lane):
    log = log_of(bowl_out(seated(ann, ruleset=game, lane=lane), some_pins).table)
    assert (log["ruleset"], len(log["seats"][0]["frames"])) == (game, 10)
    assert "finished" in verify(log)


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_bowls_its_frame_and_hands_the_lane_back(seated, ann, game):
    table = seated(ann, ruleset=game, bots=[5])
    while now_at(table).table.turn == 0:
        bowl_next(table, gutter)
    for _ in range(3):
        handle_due_table(table.id)
    loaded = now_at(table)
    assert loaded.table.turn == 0
    assert loaded.state.game.cards[1].total >= 5


@pytest.mark.parametrize(
    ("game", "kit", "boxes"),
    [
        ("ten-pin", "ten-pin", [2] * 9 + [3]),
        ("no-tap", "ten-pin", [2] * 9 + [3]),
        ("world", "ten-pin", [2] * 10),
        ("candlepin", "candlepin", [3] * 10),
        ("duckpin", "duckpin", [3] * 10),
    ],
)
def test_the_page_is_given_the_games_own_kit_and_card(client, seated, ann, game, kit, boxes):
    setup = client.get(seated(ann, ruleset=game).get_absolute_url()).context["setup"]
    assert (setup["measures"]["kit"], setup["boxes"]) == (kit, boxes)


def test_five_pin_is_refused_with_a_pointer_to_the_scorebook(ann):
    response = Caller(ann).send("", {"ruleset": "five-pin"})
    assert response.status_code == 422
    assert "scorebook" in response.text
    assert not Table.objects.exists()


def test_a_world_strike_scores_30_at_once(seated, ann):
    table = seated(ann, ruleset="world")
    bowl_next(table, STRIKE)
    assert Caller().read(f"/{table.id}").json()["seats"][0]["frames"][0]["total"] == 30


def test_wood_lies_until_the_frame_ends_and_is_never_listed_as_standing(seated, ann):
    table = seated(ann, ruleset="candlepin")
    for line in (shot_off_the_wood()[0], gutter, gutter, gutter):
        bowl_next(table, line)
    first, second, _, next_frame = log_of(table)["rolls"]
    wood = {row[0] for row in first["rack_after"] if len(row) == 5}
    assert wood
    assert wood.isdisjoint(first["standing"])
    assert second["rack_before"] == first["rack_after"]
    assert [len(row) for row in next_frame["rack_before"]] == [3] * 10


def test_duckpins_are_swept_between_balls(seated, ann):
    table = seated(ann, ruleset="duckpin")
    first, second = bowl_next(table, some_pins), bowl_next(table, gutter)
    assert 0 < len(first.standing) < 10
    assert [pin for pin, _, _ in second.rack_before] == first.standing


def test_a_log_with_its_wood_moved_or_its_game_changed_does_not_verify(seated, ann):
    table = seated(ann, ruleset="candlepin")
    for line in shot_off_the_wood():
        bowl_next(table, line)
    log = log_of(table)
    with pytest.raises(Mismatch, match="roll 2, rack_before"):
        verify(edited(log, "rolls", 1, "rack_before", -1, 1, to=lambda x: x + 1))
    with pytest.raises(Mismatch, match="roll 1"):
        verify(edited(log, "ruleset", to="duckpin"))
    with pytest.raises(Unreadable, match="no ruleset 'five-pin'"):
        verify(edited(log, "ruleset", to="five-pin"))


def test_an_admin_is_not_told_that_wood_stands(client, django_user_model, seated, ann):
    table = seated(ann, ruleset="candlepin")
    roll = bowl_next(table, shot_off_the_wood()[0])
    client.force_login(django_user_model.objects.create_superuser("root"))
    page = " ".join(client.get(f"/admin/tables/table/{table.id}/change/").text.split())
    assert f"<td> {' '.join(map(str, sorted(now_at(table).state.rack.standing)))} </td>" in page
    assert len(roll.rack_after) > len(roll.standing)
