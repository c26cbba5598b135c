import pytest
from bs4 import BeautifulSoup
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


def test_a_refusal_says_what_went_wrong_and_offers_a_stranger_to_sign_in(client):
    page = client.get("/account/invitations/guess")
    assert page.status_code == 403
    (main,) = BeautifulSoup(page.text, "html.parser").select("main")
    assert main.h1.text == "You are not allowed to do that"
    assert "This invitation is used up" in main.text
    assert main.find("a", string="Sign in")["href"] == "/accounts/login/?next=/account/invitations/guess"


def test_a_suspended_player_is_not_offered_to_sign_in_again(client):
    page = client.get("/accounts/inactive/").text
    assert ("suspended" in page, "Sign in" in page) == (True, False)
