"""The cases in which a form once acted twice, and what must still count as a new press."""

from datetime import date, timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.contrib.auth import get_user
from django.core.cache import caches

from bowling_site.middleware import repeated_forms
from games.players.models import Invitation, Player
from games.tables.actions.seating import open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from leagues.setup.actions.leagues import create_league
from tests.bowling_site.middleware.repeated_forms.pages import browser_of, copy_of, parsed, press, press_on
from tests.conftest import PASSWORD


def test_opening_a_table_twice_opens_one_and_leads_there_both_times(ann):
    browser = browser_of(ann)
    opening = press(browser, "/", "Open the table")
    first, second = opening.by(browser), opening.by(browser)
    assert first["Location"] == second["Location"] == Table.objects.get().get_absolute_url()


def test_the_same_form_on_a_page_that_was_loaded_again_is_a_new_press(ann):
    browser = browser_of(ann)
    for _ in range(2):
        press(browser, "/", "Open the table").by(browser)
    assert Table.objects.count() == 2


def test_other_answers_on_the_same_page_are_a_new_press(ann):
    browser = browser_of(ann)
    opening = press(browser, "/", "Open the table")
    for ruleset in "ten-pin", "duckpin":
        opening.answering(ruleset=ruleset).by(browser)
    assert sorted(Table.objects.values_list("ruleset", flat=True)) == ["duckpin", "ten-pin"]


def test_exporting_twice_gives_the_one_zip_both_times(ann):
    browser = browser_of(ann)
    exporting = press(browser, "/account/", "Export all my data")
    first, second = exporting.by(browser), exporting.by(browser)
    assert second.content == first.content
    assert second["Content-Disposition"] == 'attachment; filename="second-arrow.zip"'
    assert ZipFile(BytesIO(second.content)).testzip() is None


def test_extending_a_deadline_twice_by_600_minutes_gives_ten_hours(ann, admin_user):
    table = open_table(ann, TableOptions(bots=[1]))
    browser = browser_of(admin_user)
    asking = press(browser, f"/admin/tables/table/{table.id}/change/", "Extend the deadline")
    extending = press_on(asking.by(browser), asking.path, "Extend the deadline")
    before = Table.objects.get().due_at
    for _ in range(2):
        extending.answering(minutes=600, reason="A power cut").by(browser)
    assert Table.objects.get().due_at - before == timedelta(hours=10)


@pytest.mark.parametrize("heard_the_first_answer", [False, True])
def test_signing_up_twice_by_a_one_place_invitation_signs_in(db, settings, heard_the_first_answer):
    settings.INVITE_ONLY = True
    browser = browser_of()
    browser.get(Invitation.objects.create(places=1).get_absolute_url())
    page = browser.get("/accounts/signup/")
    label = parsed(page).select_one("main form button").text.strip()
    signing_up = press_on(page, "/accounts/signup/", label).answering(username="bea", password1=PASSWORD)
    signing_up.by(browser if heard_the_first_answer else copy_of(browser))
    assert signing_up.by(browser)["Location"] == "/"
    assert get_user(browser) == Player.objects.get(username="bea")


def test_adding_bowlers_twice_adds_each_once(ann):
    season = {"planned_weeks": 3, "starts_on": date(2027, 1, 5)}
    league = create_league(ann, name="Singles", venue="alley", team_size=1, **season)
    browser = browser_of(ann)
    adding = press(browser, f"/leagues/{league.id}/people", "Add the bowlers")
    names = next(name for name in adding.fields if name.endswith("names"))
    for _ in range(2):
        adding.answering(**{names: "Cy\nDi"}).by(browser)
    assert [bowler.name for bowler in league.bowlers.all()] == ["Cy", "Di"]


def test_a_form_that_was_refused_can_be_sent_again(ann, settings):
    browser = browser_of(ann)
    exporting = press(browser, "/account/", "Export all my data")
    press(browser, "/account/", "Export all my data").by(browser)
    assert exporting.by(browser).status_code == 429
    caches["default"].clear()
    assert exporting.by(browser).status_code == 200


def test_another_browser_that_sends_the_same_form_is_not_given_the_answer(ann):
    browser, other = browser_of(), browser_of()
    other.get("/accounts/login/")
    signing_in = press(browser, "/accounts/login/", "Sign in").answering(login="ann", password=PASSWORD)
    signing_in.by(browser)
    assert signing_in.by(other).status_code == 403
    assert get_user(other).is_anonymous


def test_a_repeat_does_not_act_when_the_first_request_died_unanswered(ann, monkeypatch):
    browser = browser_of(ann)
    opening = press(browser, "/", "Open the table")
    with monkeypatch.context() as killed:
        killed.setattr(repeated_forms, "remember", lambda *_answer: None)
        opening.by(browser)
    monkeypatch.setattr(repeated_forms, "MAX_WAIT_S", 0.1)
    repeat = opening.by(browser)
    assert repeat.status_code == 409
    assert "You have already sent this form" in repeat.text
    assert Table.objects.count() == 1


def test_an_answer_is_not_given_again_after_signing_out(ann):
    browser = browser_of(ann)
    exporting = press(browser, "/account/", "Export all my data")
    exporting.by(browser)
    browser.post("/accounts/logout/", {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value})
    assert exporting.by(browser)["Location"].startswith("/accounts/login/")


def test_a_form_that_crashed_after_acting_does_not_act_again(ann, monkeypatch):
    browser = browser_of(ann)
    browser.raise_request_exception = False
    opening = press(browser, "/", "Open the table")
    monkeypatch.setattr(Table, "get_absolute_url", lambda table: 1 / 0)
    assert [opening.by(browser).status_code for _ in range(2)] == [500, 500]
    assert Table.objects.count() == 1
