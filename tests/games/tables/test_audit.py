from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from games.tables.actions.leaving import resign
from games.tables.models import Frame
from physics import PATTERNS
from tests.games.tables.lines import STRIKE, bowl_next, gutter, some_pins


@pytest.fixture
def play(seated, ann):
    def strike_then_two_gutters():
        table = seated(ann)
        for line in (STRIKE, gutter, gutter):
            bowl_next(table, line)
        resign(table.id, ann)
        return table

    return strike_then_two_gutters


def audit(*tables):
    call_command("audit", *tables, stdout=(said := StringIO()))
    return said.getvalue()


def card(table):
    return list(Frame.objects.filter(seat__table=table).order_by("number").values_list("number", "total"))


def test_sound_games_pass_whatever_their_state(play, seated, ann, monkeypatch):
    monkeypatch.setattr("games.tables.management.commands.audit.BATCH_SIZE", 2)
    play()
    seated(ann, seats=2)
    bowl_next(seated(ann, lane=next(name for name, lane in PATTERNS.items() if lane.wears)), some_pins)
    assert "3 checked, 0 mended, 0 bad." in audit()


@pytest.mark.parametrize(
    "damage",
    [
        lambda frames: frames.filter(number=1).delete(),
        lambda frames: frames.update(total=99),
        lambda frames: frames.filter(number=2).update(number=7),
        lambda frames: frames.first().seat.table.seats.update(total=300),
    ],
)
def test_frames_and_totals_are_mended(play, damage):
    table = play()
    damage(Frame.objects.all())
    assert f"{table.id} was mended" in audit()
    assert (card(table), table.seats.get().total) == ([(1, 10), (2, 10)], 10)


def move_the_ball(rolls):
    recording = rolls.get().recording
    rolls.update(recording=recording | {"ball": recording["ball"][:-1]})


@pytest.mark.parametrize(
    "tamper",
    [
        lambda rolls: rolls.update(speed_notch=F("speed_notch") + 1),
        lambda rolls: rolls.update(speed_notch=999),
        lambda rolls: rolls.update(rack_after=[]),
        lambda rolls: rolls.update(rack_after="nonsense"),
        lambda rolls: rolls.update(duration_ms=1),
        lambda rolls: rolls.delete(),
        move_the_ball,
    ],
)
def test_a_tampered_roll_is_named_and_left_alone_while_the_rest_are_audited(play, tamper):
    bad, good, said = play(), play(), StringIO()
    tamper(bad.rolls.filter(number=3))
    Frame.objects.all().delete()
    with pytest.raises(CommandError, match="2 checked, 1 mended, 1 bad"):
        call_command("audit", bad.id, good.id, stdout=said)
    assert f"{bad.id} is bad" in said.getvalue()
    assert (card(bad), card(good)) == ([], [(1, 10), (2, 10)])


def test_an_unknown_id_fails_the_audit(db):
    with pytest.raises(CommandError, match="1 bad"):
        audit("nowhere")
