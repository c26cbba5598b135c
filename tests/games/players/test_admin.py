import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from games.players.actions import make_admin
from tests.conftest import PASSWORD
from tests.games.players.steps import NEW_PASSWORD, can_sign_in, sign_in, use_reset_link, who_is


@pytest.fixture
def owner(client, make_player):
    player = make_player("owner")
    make_admin(player)
    client.force_login(player)
    return player


def act(client, action, player):
    form = {"action": action, "_selected_action": player.pk, "answered": "", "reason": "Abuse, 100%."}
    return client.post("/admin/players/player/", form, follow=True)


def test_the_admin_takes_no_password_of_its_own(owner):
    stranger = Client()
    answer = stranger.post("/admin/login/", {"username": "owner", "password": PASSWORD})
    assert answer.url.startswith("/accounts/login/")
    assert who_is(stranger) == ""


def test_an_admin_changes_their_password_only_by_the_form_that_revokes_tokens(client, owner):
    form = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    assert client.post("/admin/password_change/", form).url == "/accounts/password/change/"
    assert can_sign_in("owner", PASSWORD)


def test_a_players_page_shows_no_password_hash(client, owner, ann):
    page = client.get(f"/admin/players/player/{ann.pk}/change/").text
    assert "ann" in page
    assert ann.password not in page


def test_an_admin_issues_a_reset_link_and_it_goes_on_record(client, owner, ann):
    use_reset_link(act(client, "issue_reset_links", ann).context["links"][ann])
    assert can_sign_in("ann", NEW_PASSWORD)
    entry = LogEntry.objects.get()
    assert (entry.user, entry.object_repr, entry.change_message) == (owner, "ann", "Issued a reset link.")


def test_lesser_staff_cannot_issue_a_link_to_the_owners_account(client, owner, ann):
    ann.is_staff = True
    ann.save()
    ann.user_permissions.set(Permission.objects.filter(content_type__app_label="players"))
    client.force_login(ann)
    page = act(client, "issue_reset_links", owner)
    assert page.status_code == 200
    assert "/reset/key/" not in page.text


def test_a_suspended_player_is_shut_out_until_reinstated(client, owner, ann):
    phone = Client()
    sign_in(phone, "ann")
    act(client, "suspend", ann)
    assert who_is(phone) == ""
    assert "suspended" in phone.get(sign_in(phone, "ann").url).text
    assert "Reinstate them first" in act(client, "issue_reset_links", ann).text
    act(client, "reinstate", ann)
    assert can_sign_in("ann", PASSWORD)


def test_an_admin_cannot_suspend_themselves(client, owner):
    assert "cannot suspend yourself" in act(client, "suspend", owner).text
    assert who_is(client) == "owner"


def test_a_suspension_waits_for_a_reason_and_records_it(client, owner, ann):
    asked = client.post("/admin/players/player/", {"action": "suspend", "_selected_action": ann.pk})
    assert 'name="reason"' in asked.text
    assert can_sign_in("ann", PASSWORD)
    act(client, "suspend", ann)
    entry = LogEntry.objects.get()
    assert (entry.user, entry.change_message) == (owner, "Suspended. Reason: Abuse, 100%.")
