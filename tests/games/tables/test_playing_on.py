"""Tables of three or four at which the others bowl on when somebody leaves."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.core.errors import Conflict
from games.notifications import outbox
from games.players.actions import suspend
from games.tables.actions.auditing import rebuild, verify_table
from games.tables.actions.due import handle_due_table
from games.tables.actions.leaving import leave_every_table, resign
from games.tables.actions.moderation import void
from games.tables.loading import LoadedTable, find_table
from games.tables.state import table_state
from physics import FULL_RACK
from tests.games.tables.conftest import Caller, refusal
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at, some_pins

pytestmark = [pytest.mark.slow, pytest.mark.database]

DAY = timedelta(days=1)


@pytest.fixture
def table(seated, ann, bob, cy):
    """Ann, Bob and Cyd, at a day a ball."""
    return seated(ann, bob, cy, play_on=True, clock_s=86400)


@pytest.fixture
def run_out(time_machine):
    def let_the_clock_run_out(table):
        time_machine.move_to(now_at(table).table.due_at, tick=False)
        handle_due_table(table.id)

    return let_the_clock_run_out


def bowl_balls(table, count, line=gutter):
    for _ in range(count):
        bowl_next(table, line)


def state_of(table):
    return table_state(now_at(table))


def turn_at(table):
    return tuple(state_of(table)[key] for key in ("turn", "frame", "ball"))


def places_at(table):
    return [seat["place"] for seat in state_of(table)["seats"]]


def notices():
    return sorted(outbox.current().values_list("player__username", "kind", "text"))


def post_ball(player, table, number):
    ball = {"request_id": "late", "number": number, "delivery": STRIKE.as_json()}
    return Caller(player).send(f"/{table.id}/rolls", ball)


@pytest.mark.parametrize("options", [{}, {"seats": 1}, {"bots": [1]}])
def test_only_a_table_of_three_or_four_can_play_on(ann, options):
    answer = Caller(ann).send("", options | {"play_on": True})
    assert (*refusal(answer), answer.json()["field"]) == (422, "bad_table", "play_on")


def test_a_leader_who_resigns_is_last_and_the_others_bowl_the_game_out(table, ann):
    bowl_next(table, STRIKE)
    state = Caller(ann).send(f"/{table.id}/resign").json()
    assert (state["status"], state["ending"], state["result"]) == ("playing", None, None)
    assert [seat["departure"] for seat in state["seats"]] == ["resigned", None, None]
    state = table_state(bowl_out(table, gutter))
    assert [(seat["total"], seat["place"]) for seat in state["seats"]] == [(10, 3), (0, 1), (0, 1)]
    assert state["ending"] == {"cause": "bowled", "seat": None}
    assert state["result"] == {
        "verdict": "A draw between bob and cyd",
        "early_end": "ann resigned. Frames bowled: ann 1, bob 10, cyd 10.",
    }


def test_leaving_in_mid_frame_gives_the_next_seat_a_full_rack_and_a_whole_clock(table, ann, time_machine):
    roll = bowl_next(table, some_pins)
    assert 0 < len(roll.standing) < 10
    time_machine.move_to(timezone.now() + timedelta(hours=20))
    resign(table.id, ann)
    assert (turn_at(table), state_of(table)["rack"]) == ((1, 1, 1), FULL_RACK.as_json())
    assert abs(now_at(table).table.due_at - timezone.now() - DAY) < timedelta(hours=1)
    assert state_of(table)["seats"][0]["total"] == 10 - len(roll.standing)


def test_leaving_out_of_turn_changes_neither_the_rack_nor_the_clock_of_whoever_is_up(table, bob):
    bowl_next(table, some_pins)
    before = state_of(table)
    after = table_state(resign(table.id, bob))
    for key in "turn", "ball", "rack", "due_at", "next_roll":
        assert after[key] == before[key]
    bowl_next(table, gutter)
    assert turn_at(table) == (2, 1, 1)


def test_of_several_leavers_the_first_is_last_and_the_last_ends_the_game(table, ann, bob, cy, run_out):
    bowl_balls(table, 2, STRIKE)
    resign(table.id, bob)
    assert state_of(table)["survives_leaving"]
    run_out(table)
    assert (turn_at(table), state_of(table)["survives_leaving"]) == ((0, 2, 1), False)
    state = table_state(resign(table.id, ann))
    assert (state["ending"], places_at(table)) == ({"cause": "resigned", "seat": 0}, [1, 3, 2])
    assert state["result"]["early_end"] == (
        "bob resigned. cyd ran out of time. ann resigned. Frames bowled: ann 1, bob 1, cyd 0."
    )


def test_bots_bowl_on_beside_a_person_but_never_alone(seated, ann, bob):
    table = seated(ann, bob, bots=[1], play_on=True)
    bowl_balls(table, 2)
    resign(table.id, bob)
    while now_at(table).up.bot:
        handle_due_table(table.id)
    assert turn_at(table) == (0, 2, 1)
    assert resign(table.id, ann).table.status == "finished"
    assert places_at(table) == [2, 3, 1]


def test_a_whole_card_does_not_save_a_leaver_and_the_last_seats_leaving_ends_the_game(table, ann, cy):
    bowl_next(table, STRIKE)
    while turn_at(table) != (2, 10, 1):
        bowl_next(table, gutter)
    resign(table.id, ann)
    state = table_state(resign(table.id, cy))
    assert (state["ending"], places_at(table)) == ({"cause": "bowled", "seat": None}, [3, 1, 2])
    assert "totals 10, 0, 0" in verify_table(table.id)


@pytest.mark.parametrize(("balls", "is_rated"), [(2, False), (3, True)])
def test_leaving_before_ones_first_ball_makes_the_game_unrated_at_once(seated, ann, bob, cy, balls, is_rated):
    table = seated(ann, bob, cy, play_on=True, lane="house")
    bowl_balls(table, balls)
    assert table_state(resign(table.id, bob))["rated"] == is_rated


def test_a_leaver_can_watch_but_cannot_bowl_give_time_or_change_hands(table, cy):
    api, version = Caller(cy), resign(table.id, cy).table.version
    assert refusal(post_ball(cy, table, 1)) == (409, "left_game")
    assert refusal(api.send(f"/{table.id}/more-time")) == (409, "left_game")
    assert refusal(api.send(f"/{table.id}/hand", {"hand": "left"})) == (409, "left_game")
    for again in api.send(f"/{table.id}/resign"), api.send(f"/{table.id}/join"), api.read(f"/{table.id}"):
        assert (again.json()["version"], again.json()["seats"][2]["departure"]) == (version, "resigned")


def test_a_late_ball_takes_only_its_own_seat_out(table, ann, time_machine):
    time_machine.move_to(table.due_at + timedelta(seconds=1))
    assert refusal(post_ball(ann, table, 1)) == (409, "too_late")
    assert (turn_at(table), state_of(table)["seats"][0]["departure"]) == ((1, 1, 1), "timed_out")


@pytest.mark.parametrize(("resigner", "departures"), [(0, ["timed_out"]), (1, ["timed_out", "resigned"])])
def test_a_clock_that_had_run_out_counts_before_a_resignation(table, time_machine, resigner, departures):
    time_machine.move_to(table.due_at + timedelta(seconds=1))
    resign(table.id, now_at(table).players[resigner])
    assert [seat.departure for seat in now_at(table).departures] == departures
    assert turn_at(table) == (len(departures), 1, 1)


def test_a_table_that_was_read_before_somebody_left_is_loaded_as_it_was(table, ann, bob, cy):
    read_earlier = find_table(table.id)
    for player in ann, bob, cy:
        resign(table.id, player)
    state = table_state(LoadedTable.of(read_earlier))
    assert (state["turn"], [seat["departure"] for seat in state["seats"]]) == (0, [None] * 3)


def test_whoever_takes_over_the_first_ball_is_told_even_after_hearing_of_the_start(table, ann, time_machine):
    outbox.current().update(mailed_at=timezone.now())
    resign(table.id, ann)
    assert notices() == [
        ("bob", "turn", "Your game against cyd has started, and you bowl first."),
        ("cyd", "start", "Your game against bob has started."),
    ]
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    assert [notice.player.username for notice in outbox.unsent("mail")] == ["bob"]
    bowl_next(table, gutter)
    assert notices() == []


def test_a_leavers_notice_passes_to_the_next_seat(table, bob):
    bowl_balls(table, 2)
    assert notices() == [("bob", "turn", "It is your turn against ann, cyd.")]
    resign(table.id, bob)
    assert notices() == [("cyd", "turn", "It is your turn against ann.")]
    assert outbox.current().get().expires_at == now_at(table).table.due_at


def test_somebody_in_mid_frame_gets_no_notice_when_another_leaves(table, cy):
    bowl_next(table, gutter)
    resign(table.id, cy)
    assert notices() == []


def test_a_seat_is_told_when_the_turn_comes_straight_back_but_not_while_it_bowls_alone(table, cy, run_out):
    bowl_balls(table, 2)
    resign(table.id, cy)
    run_out(table)
    alone = "It is your turn. Everybody else has left, so finish the game on your own."
    assert notices() == [("ann", "turn", alone)]
    bowl_balls(table, 2)
    assert (turn_at(table), notices()) == ((0, 3, 1), [])


def test_a_game_that_a_player_has_left_does_not_count_toward_their_open_tables(table, seated, ann, settings):
    settings.MAX_OPEN_TABLES = 1
    with pytest.raises(Conflict, match="limit"):
        seated(ann)
    resign(table.id, ann)
    assert seated(ann).status == "playing"


def test_a_suspended_player_runs_out_of_time_and_a_deleted_one_resigns(table, ann, bob, run_out):
    suspend(ann, by=bob)
    run_out(table)
    for player in ann, bob:
        leave_every_table(player)
    assert [seat["departure"] for seat in state_of(table)["seats"]] == ["timed_out", "resigned", None]
    assert turn_at(table) == (2, 1, 1)


def test_a_game_with_a_leaver_can_be_audited_rebuilt_and_made_void(table, bob):
    bowl_balls(table, 3, some_pins)
    resign(table.id, bob)
    bowl_next(table, some_pins)
    assert ("4 rolls, playing" in verify_table(table.id), rebuild(table.id)) == (True, False)
    void(table.id)
    now_at(table).seats[1].frames.all().delete()
    assert (rebuild(table.id), now_at(table).seats[1].frames.count()) == (True, 1)
    assert ("4 rolls, void" in verify_table(table.id), places_at(table), notices()) == (True, [None] * 3, [])


def test_the_terms_say_the_way_and_whether_a_table_plays_on(client, seated, ann):
    def terms(**options):
        return " ".join(client.get(seated(ann, seats=3, **options).get_absolute_url()).text.split())

    plain, special = terms(), terms(play_on=True, by_hand=True)
    assert ("Ten-pin by sliders ·" in plain, "plays on if somebody leaves" in plain) == (True, False)
    assert ("Ten-pin by hand ·" in special, "plays on if somebody leaves" in special) == (True, True)
