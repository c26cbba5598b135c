from datetime import timedelta

import pytest
from django.utils import timezone

from games.tables.models import Table


def test_an_accepted_challenge_starts_one_game_on_its_terms(post, get, ann, bob):
    made = post(ann, "/challenges", name="BOB", ruleset="duckpin", lane="sport", clock=30).json()
    assert get(bob, "/challenges") == [made]
    first, again = (post(bob, f"/challenges/{made['id']}/accept").json() for _ in range(2))
    table = Table.objects.get()
    assert first["table"] == again["table"] == table.id
    assert (table.status, table.ruleset, table.lane, table.clock_s) == ("playing", "duckpin", "sport", 30)
    assert [seat.name for seat in table.seats.all()] == ["bob", "ann"]


def test_only_the_opponent_answers_and_only_the_challenger_withdraws(post, ann, bob, cy):
    path = "/challenges/" + post(ann, "/challenges", name="bob").json()["id"]
    assert post(ann, f"{path}/accept").status_code == post(bob, f"{path}/withdraw").status_code == 403
    assert post(cy, f"{path}/accept").status_code == 404
    assert post(ann, f"{path}/withdraw").json()["status"] == "withdrawn"
    assert post(bob, f"{path}/accept").status_code == 409


def test_a_live_challenge_lapses_after_a_quarter_of_an_hour(post, get, ann, bob, time_machine):
    path = "/challenges/" + post(ann, "/challenges", name="bob").json()["id"]
    time_machine.move_to(timezone.now() + timedelta(minutes=15, seconds=1))
    assert (get(ann, path)["status"], get(bob, "/challenges")) == ("lapsed", [])
    assert post(bob, f"{path}/accept").status_code == 409


def test_ten_challenges_may_be_open_and_a_repeat_is_not_another(post, ann, django_user_model):
    names = [django_user_model.objects.create(username=f"rival{number}").username for number in range(11)]
    made = [post(ann, "/challenges", name=name).json() for name in names]
    assert [each.get("code") for each in made] == [None] * 10 + ["too_many_challenges"]
    assert post(ann, "/challenges", name=names[0]).json() == made[0]


def test_withdrawing_does_not_allow_more_than_thirty_an_hour(post, ann, bob):
    for _ in range(30):
        post(ann, f"/challenges/{post(ann, '/challenges', name='bob').json()['id']}/withdraw")
    assert post(ann, "/challenges", name="bob").status_code == 429


@pytest.mark.parametrize("body", [{"name": "ann"}, {"name": "nobody"}, {"name": "bob", "clock": 1}])
def test_a_bad_challenge_is_refused(post, get, ann, bob, body):
    assert post(ann, "/challenges", **body).status_code == 422
    assert get(ann, "/challenges") == []


def test_a_challenger_with_no_room_leaves_the_challenge_open(post, get, ann, bob, seated, settings):
    settings.MAX_OPEN_TABLES = 1
    made = post(ann, "/challenges", name="bob").json()
    seated(ann)
    assert post(bob, f"/challenges/{made['id']}/accept").json()["code"] == "opponent_busy"
    assert get(bob, "/challenges") == [made]
