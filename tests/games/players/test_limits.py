from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.players.rate_limits import count_request
from tests.conftest import PASSWORD
from tests.games.players.steps import can_sign_in, sign_in
from tests.games.tables.conftest import Caller

pytestmark = pytest.mark.django_db


@pytest.fixture
def _three_a_minute(settings, time_machine):
    settings.REQUESTS_A_MINUTE = 3
    time_machine.move_to(datetime(2030, 1, 1, 12, 0, 45, tzinfo=UTC), tick=False)


def refusals(answers):
    return [answer.status_code == 429 for answer in answers]


@pytest.mark.usefixtures("_three_a_minute")
class TestRequestRate:
    def test_a_player_past_the_limit_is_told_how_long_to_wait(self, ann, time_machine):
        caller = Caller(ann)
        answers = [caller.send("") for _ in range(4)]
        assert refusals(answers) == [False, False, False, True]
        assert (answers[3].json()["code"], answers[3]["Retry-After"]) == ("too_many_requests", "15")
        assert ann.seats.count() == 3
        time_machine.shift(15)
        assert caller.send("").status_code == 200

    def test_a_players_tokens_and_pages_share_one_allowance(self, ann, client):
        client.force_login(ann)
        answers = [
            Caller(ann).send(""),
            Caller(ann).send(""),
            client.get("/api/v1/tables/x"),
            client.get("/"),
        ]
        assert refusals(answers) == [False, False, False, True]
        assert answers[3]["Retry-After"] == "15"

    def test_strangers_and_bad_tokens_use_up_their_address_but_not_its_players(self, ann, client):
        guesses = [client.get("/api/v1/tables/x", headers={"Authorization": f"Bearer {n}"}) for n in range(3)]
        assert refusals([*guesses, client.get("/")]) == [False, False, False, True]
        assert Caller(ann).send("").status_code == 200

    @pytest.mark.parametrize(
        ("proxies", "header", "peer", "is_one_caller"),
        [
            (0, "192.0.2.{}", "192.0.2.200", True),
            (1, "192.0.2.{}, 192.0.2.200", "127.0.0.1", True),
            (1, "192.0.2.200, 192.0.2.{}", "127.0.0.1", False),
            (0, "", "2001:db8::{}", True),
            (0, "", "2001:db8:{}::1", False),
            (0, "", "::ffff:192.0.2.{}", False),
        ],
    )
    def test_a_client_cannot_choose_its_address(self, client, settings, proxies, header, peer, is_one_caller):
        settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
        for n in range(4):
            answer = client.get("/", HTTP_X_FORWARDED_FOR=header.format(n), REMOTE_ADDR=peer.format(n))
        assert (answer.status_code == 429) == is_one_caller

    def test_players_at_one_address_have_an_allowance_each(self, make_player):
        callers = [Caller(make_player(name)) for name in ("ann", "bob")]
        assert not any(refusals(caller.send("") for caller in callers * 3))

    def test_counting_costs_no_query(self, ann, rf):
        with CaptureQueriesContext(connection) as queries:
            count_request(rf.get("/"), ann)
            count_request(rf.get("/"), None)
        assert len(queries) == 0


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/login/"])
def test_an_address_has_120_tries_a_minute_at_each_door(client, path):
    answers = [client.post(path) for _ in range(121)]
    assert refusals(answers) == [False] * 120 + [True]
    assert answers[-1]["Retry-After"] == "60"


def test_thirty_wrong_passwords_shut_out_an_address_and_twenty_nine_do_not(ann):
    for number in range(29):
        sign_in(Client(), f"nobody{number}")
    assert can_sign_in("ann", PASSWORD)
    sign_in(Client(), "nobody")
    assert not can_sign_in("ann", PASSWORD)


def test_a_body_may_be_64_kb_and_no_more(ann, client):
    assert Caller(ann).send("", "{}".ljust(65536)).status_code == 200
    answer = Caller(ann).send("", "{}".ljust(65537))
    assert (answer.status_code, answer.json()["code"]) == (413, "too_big")
    assert "limit is 64 KB" in client.post("/accounts/login/", {"login": "a" * 65537}).text


def test_a_player_sits_at_fifty_open_tables_at_most(ann, make_player):
    caller, bobs = Caller(ann), Caller(make_player("bob")).send("").json()["id"]
    tables = [caller.send("").json()["id"] for _ in range(50)]
    for answer in (caller.send(""), caller.send(f"/{bobs}/join")):
        assert (answer.status_code, answer.json()["code"]) == (409, "too_many_tables")
    caller.send(f"/{tables[0]}/resign")
    assert caller.send(f"/{bobs}/join").status_code == 200
