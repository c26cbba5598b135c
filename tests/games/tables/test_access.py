import pytest
from django.test import Client

from tests.conftest import PASSWORD
from tests.games.tables.conftest import Caller

ROUTES = ["/tables/{}", "/api/v1/tables/{}", "/api/v1/tables/{}/rolls", "/api/v1/tables/{}/log"]


@pytest.mark.parametrize("route", ROUTES)
def test_anybody_may_watch_a_public_table(client, seated, ann, bob, route):
    assert client.get(route.format(seated(ann, bob).id)).status_code == 200


@pytest.mark.parametrize("route", ROUTES)
def test_only_its_players_see_a_private_table(client, seated, ann, bob, cy, route):
    path = route.format(seated(ann, bob, private=True).id)
    assert client.get(path).status_code == 403
    client.force_login(cy)
    assert client.get(path).status_code == 403
    client.force_login(bob)
    assert client.get(path).status_code == 200


@pytest.mark.parametrize("route", ROUTES)
def test_a_table_that_is_not_there_is_not_found(client, db, route):
    assert client.get(route.format("nowhere")).status_code == 404


@pytest.mark.parametrize("route", ROUTES)
def test_an_onlooker_sees_none_of_a_tables_secrets(client, seated, ann, route):
    table = seated(ann, seats=3, bots=[1], lane="house")
    text = client.get(route.format(table.id)).text
    assert table.seed not in text
    assert table.key not in text
    assert table.invite not in text


def test_a_private_table_is_joined_by_its_invite_alone(ann, bob):
    table = Caller(ann).send("", {"private": True}).json()
    path = f"/{table['id']}/join"
    for body in ("", {"invite": "guess"}):
        answer = Caller(bob).send(path, body)
        assert (answer.status_code, answer.json()["code"]) == (403, "private_table")
    invite = table["invite_url"].rpartition("/")[2]
    assert Caller(bob).send(path, {"invite": invite}).json()["status"] == "playing"


def test_an_invite_link_survives_signing_up(client, ann):
    table = Caller(ann).send("", {"private": True}).json()
    link = f"/tables/{table['id']}/invite/{table['invite_url'].rpartition('/')[2]}"
    assert f"/accounts/signup/?next={link}" in client.get(link).text
    page = client.post(
        f"/accounts/signup/?next={link}", {"username": "dee", "password1": PASSWORD}, follow=True
    )
    assert "ann invites you" in page.text
    assert client.post(link).url == f"/tables/{table['id']}"
    assert Caller(ann).read(f"/{table['id']}").json()["seats"][1]["name"] == "dee"


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer guess"}])
def test_a_stranger_must_sign_in_to_write(db, headers):
    answer = Caller().post("/api/v1/tables", {}, content_type="application/json", headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (401, "not_signed_in")


def test_a_session_cannot_write_without_its_csrf_token(ann):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(ann)
    answer = browser.post("/api/v1/tables", {}, content_type="application/json")
    assert (answer.status_code, answer.json()["code"]) == (403, "forbidden")


@pytest.mark.parametrize("model", ["table", "seat", "frame", "roll"])
def test_admins_can_look_at_every_model_and_add_to_none(admin_client, seated, ann, model):
    seated(ann)
    assert admin_client.get(f"/admin/tables/{model}/").status_code == 200
    assert admin_client.get(f"/admin/tables/{model}/add/").status_code == 403
