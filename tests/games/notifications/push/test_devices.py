import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import timezone

from bowling_site.account.export import export_account
from games.notifications.actions import notify
from games.notifications.models import NoticeKind
from games.notifications.tasks import delete_expired, send_pending_pushes
from games.players.actions import issue_reset_path
from tests.conftest import PASSWORD
from tests.games.players.steps import NEW_PASSWORD, use_reset_link


@pytest.fixture
def phone(service, ann):
    return service.subscribe(ann, "phone")


@pytest.fixture
def library(service, ann):
    return service.subscribe(ann, "library")


@pytest.fixture
def reached(service, ann):
    def push_a_notice():
        service.paths.clear()
        now = timezone.now()
        fields = {"text": "Bowl.", "path": "/", "expires_at": now + timedelta(hours=1)}
        notify(ann.pk, kind=NoticeKind.LEAGUE, topic="week", key=str(ann.notices.count()), **fields)
        send_pending_pushes()
        return sorted(service.paths)

    return push_a_notice


def test_signing_out_ends_push_to_that_device_alone(phone, library, reached):
    assert "Push is on" in library.get("/account/settings").text
    assert reached() == ["/library", "/phone"]
    library.post("/accounts/logout/")
    assert reached() == ["/phone"]


def test_push_ends_when_a_session_lapses_and_lasts_where_one_is_used(
    ann, phone, library, reached, time_machine
):
    time_machine.move_to(timezone.now())
    for _ in range(3):
        time_machine.shift(timedelta(days=5))
        phone.get("/account/")
    assert reached() == ["/phone"]
    library.force_login(ann)
    assert "Push is off" in library.get("/account/settings").text
    delete_expired()
    assert ann.devices.count() == 1


def test_changing_the_password_ends_push_everywhere_else(phone, library, reached):
    change = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    phone.post("/accounts/password/change/", change)
    assert reached() == ["/phone"]
    phone.post("/accounts/logout/")
    assert reached() == []


def test_resetting_the_password_ends_push_everywhere(ann, phone, reached):
    use_reset_link(issue_reset_path(ann))
    assert reached() == []


def test_an_export_holds_no_sessions_key(ann, phone):
    with ZipFile(BytesIO(export_account(ann))) as archive:
        assert json.loads(archive.read("notifications.device.player.jsonl")).keys() == {
            "id",
            "player_id",
            "created_at",
        }
