"""Tables that have only bots bowl in a job of their own, and stay out of people's way."""

from asyncio import Queue
from math import inf

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from bowling_site.pages.lobby import lobby_for
from bowling_site.routing import application
from games.ratings.models import PendingGame
from games.tables.actions.bot_tables import bowl_owed_balls, owed_frames, rest_s
from games.tables.actions.due import due_tables
from games.tables.actions.moderation import void
from games.tables.actions.seating import create_table
from games.tables.models import Seat, Source, Table
from games.tables.options import TableOptions
from games.tables.right_of_way import right_of_way
from games.tables.sources import Pace, SourcePolicy
from games.tables.tasks import bowl_at_bot_tables, handle_due_table
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, now_at


def bots_table(seats=1, **options):
    bots = [Seat(bot=5, bot_name=f"Pro {number}") for number in range(seats)]
    return create_table(bots, TableOptions(clock_s=60, **options), Source.CASUAL)


def test_bots_alone_wake_no_worker_and_no_lobby_and_are_left_out_of_the_sweep(
    db, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as after_commit:
        table = bots_table()
    assert [callback.__name__ for callback in after_commit] == ["send_table"]
    assert (due_tables(), owed_frames()) == ([], [(table.id, Pace.STEADY)])


def test_tables_take_turns_by_the_frame(db):
    first, second = bots_table(), bots_table()
    balls = bowl_owed_balls(until_s=inf)
    while not now_at(second).rolls:
        next(balls)
    assert now_at(first).state.in_play.turn[:3] == (0, 2, 1)


def test_a_run_that_is_out_of_time_starts_no_frame(db):
    bots_table()
    assert list(bowl_owed_balls(until_s=0)) == []


def test_the_job_rests_for_twice_its_work_or_a_quarter_of_it_in_a_hurry():
    assert [rest_s(0.04, pace) for pace in (Pace.STEADY, Pace.HURRY)] == pytest.approx([0.08, 0.01])


def test_a_persons_bot_has_the_right_of_way(seated, ann, monkeypatch):
    table, was_free = seated(ann, bots=[5]), []
    Caller(ann).send(f"/{table.id}/rolls", {"request_id": "1", "number": 1, "delivery": STRIKE.as_json()})
    monkeypatch.setattr(SourcePolicy, "follow_ball", lambda *_: was_free.append(right_of_way.give_way(0)))
    handle_due_table(table.id)
    assert (was_free, right_of_way.give_way(timeout_s=0)) == ([False], True)


@pytest.mark.parametrize(("method", "is_free"), [("POST", False), ("GET", True)])
def test_a_persons_ball_has_the_right_of_way_until_it_is_answered(transactional_db, method, is_free):
    scope, was_free = {"type": "http", "method": method, "path": "/api/v1/tables/nowhere/rolls"}, []

    async def send(message):
        was_free.append(right_of_way.give_way(0))

    async def serve():
        messages = Queue()
        await messages.put({"type": "http.request"})
        await application(scope, messages.get, send)

    async_to_sync(serve)()
    assert (set(was_free), right_of_way.give_way(timeout_s=0)) == ({is_free}, True)


def test_a_bot_that_has_chosen_its_ball_gives_way_before_it_takes_the_lock(db, monkeypatch):
    table, rolls_when_waiting = bots_table(is_roll_off=True), []
    monkeypatch.setattr(right_of_way, "give_way", lambda: rolls_when_waiting.append(table.rolls.count()))
    list(bowl_owed_balls(until_s=inf))
    assert rolls_when_waiting == [0]


def test_an_idle_site_costs_the_job_one_query(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        bowl_at_bot_tables()


def test_a_damaged_table_is_put_off_and_the_next_still_bowls(db, time_machine, caplog):
    time_machine.move_to(timezone.now(), tick=False)
    damaged, sound = bots_table(), bots_table(is_roll_off=True)
    damaged.seats.update(bot=99)
    list(bowl_owed_balls(until_s=inf))
    assert now_at(sound).table.status == "finished"
    assert Table.objects.get(id=damaged.id).due_at > timezone.now()
    assert f"The bot at table {damaged.id} could not bowl" in caplog.text


def test_anybody_can_watch_and_replay_their_game_which_no_lobby_lists_and_no_record_counts(ann, client):
    table = bots_table(seats=2)
    assert lobby_for(ann).live == []
    assert client.get(table.get_absolute_url()).status_code == 200
    list(bowl_owed_balls(until_s=inf))
    assert Caller().read(f"/{table.id}").json()["ending"] == {"cause": "bowled", "seat": None}
    assert "Pro 1" in client.get(f"/replays/{table.id}").text
    assert not PendingGame.objects.exists()
    void(table.id)
