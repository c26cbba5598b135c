import pytest
from django.test import Client
from django.views.defaults import server_error

pytestmark = pytest.mark.django_db


def test_a_wrong_address_is_a_gutter_ball(client):
    page = client.get("/nowhere")
    assert (page.status_code, "Gutter ball" in page.text) == (404, True)


def test_a_stale_form_says_what_to_do():
    page = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert (page.status_code, "reload the page" in page.text) == (403, True)


def test_the_admin_pages_tell_a_player_that_they_may_not(client, make_player):
    client.force_login(make_player("ann"))
    assert "not open to you" in client.get("/admin/", follow=True).text


def test_the_page_for_a_fault_needs_no_database(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "pinsetter has jammed" in server_error(rf.get("/")).text
