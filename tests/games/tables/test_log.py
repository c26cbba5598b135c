import copy

import pytest

from games.core.logs import Mismatch, Unreadable
from games.tables.actions.leaving import resign
from games.tables.log.verify import verify
from tests.games.tables.conftest import Caller
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, some_pins

pytestmark = pytest.mark.slow


def log_of(table):
    return Caller().read(f"/{table.id}/log").json()


@pytest.fixture
def log(seated, ann, bob):
    table = seated(ann, bob)
    for line in (STRIKE, gutter):
        bowl_next(table, line)
    return log_of(bowl_out(table, some_pins).table)


def edited(log, *path, to):
    inner = whole = copy.deepcopy(log)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = to(inner[path[-1]]) if callable(to) else to
    return whole


def test_a_finished_games_log_verifies_and_shows_its_seed(log):
    assert "finished" in verify(log)
    assert len(log["seed"]) == 32
    first = log["rolls"][0]
    assert (first["seat"], first["delivery"], first["standing"]) == (0, STRIKE.as_json(), [])


def test_the_log_of_a_game_in_play_or_resigned_verifies(seated, ann, bob):
    table = seated(ann, bob)
    bowl_next(table, some_pins)
    assert (verify(log_of(table)).split(", ")[1], log_of(table)["seed"]) == ("playing", None)
    resign(table.id, bob)
    assert "finished" in verify(log_of(table))
    with pytest.raises(Mismatch, match="seat 0, place"):
        verify(edited(log_of(table), "ending", "seat", to=0))
    with pytest.raises(Mismatch, match="ending"):
        verify(edited(log_of(table), "ending", "cause", to="timed_out"))


@pytest.mark.parametrize(
    ("control", "notch"), [("stance", 0.5), ("target", 0.5), ("speed", 0.5), ("hook", 2)]
)
def test_any_one_edited_delivery_is_caught_at_its_roll(log, control, notch):
    for index in range(len(log["rolls"])):
        with pytest.raises(Mismatch, match=f"^roll {index + 1},"):
            verify(edited(log, "rolls", index, "delivery", control, to=lambda value: value + notch))


@pytest.mark.parametrize(
    ("field", "edit"),
    [
        ("seat", lambda seat: 1 - seat),
        ("standing", lambda pins: pins[1:] or [7]),
        ("rack_before", lambda rack: [[pin, x + 1, y] for pin, x, y in rack]),
        ("rack_after", lambda rack: rack[1:] or [[1, 0, 18288]]),
        ("digest", lambda digest: digest[::-1]),
        ("delivery", lambda delivery: delivery | {"hook": 1}),
        ("delivery", lambda delivery: {}),
    ],
)
def test_any_one_edited_field_of_a_roll_is_named(log, field, edit):
    for index in range(len(log["rolls"])):
        with pytest.raises(Mismatch, match=f"^roll {index + 1}, {field}:"):
            verify(edited(log, "rolls", index, field, to=edit))


@pytest.mark.parametrize("seat", [0, 1])
def test_any_one_edited_total_or_place_is_named(log, seat):
    for path in [["total"], ["place"], *(["frames", frame, "total"] for frame in range(10))]:
        with pytest.raises(Mismatch, match=f"^seat {seat}, {path[0]}:"):
            verify(edited(log, "seats", seat, *path, to=lambda value: value + 1))


def test_a_mismatch_in_a_card_shows_the_frame_that_differs(log):
    with pytest.raises(Mismatch, match=r"at entry 9 the log says .*777"):
        verify(edited(log, "seats", 0, "frames", 8, "total", to=777))


def test_a_roll_too_few_or_too_many_is_caught(log):
    count = len(log["rolls"])
    with pytest.raises(Mismatch, match=f"^roll {count}: it is missing"):
        verify(edited(log, "rolls", to=lambda rolls: rolls[:-1]))
    with pytest.raises(Mismatch, match=f"^roll {count + 1}, number"):
        verify(edited(log, "rolls", to=lambda rolls: [*rolls, rolls[-1]]))


def test_a_third_identical_delivery_is_caught(seated, ann):
    table = seated(ann)
    for line in (STRIKE, STRIKE, gutter):
        bowl_next(table, line)
    log = log_of(table)
    with pytest.raises(Mismatch, match=r"^roll 3, delivery: .* third"):
        verify(edited(log, "rolls", 2, to=log["rolls"][1] | {"number": 3, "frame": 3}))


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("engine", 99, "engine 99, newer"),
        ("format_version", 99, "version 99, newer"),
        ("lane", "ice", "no lane 'ice'"),
        ("rolls", "none", "rolls"),
        ("seats", [], "seats"),
    ],
)
def test_a_log_that_cannot_be_checked_names_the_cause(log, field, value, cause):
    with pytest.raises(Unreadable, match=cause):
        verify(log | {field: value})
