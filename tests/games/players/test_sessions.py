from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from bowling_site.celery import app
from tests.games.players.steps import sign_in, who_is

TWO_WEEKS_S = 14 * 24 * 3600


@pytest.fixture(autouse=True)
def _clock(time_machine):
    time_machine.move_to("2027-01-05T12:00Z")


@pytest.mark.parametrize("path", ["/account/", "/api/v1/challenges"])
def test_a_player_who_keeps_coming_stays_signed_in(ann, client, time_machine, path):
    sign_in(client, "ann")
    for _ in range(3):
        time_machine.shift(timedelta(days=13))
        page = client.get(path)
        assert (page.status_code, page.cookies["sessionid"]["max-age"]) == (200, TWO_WEEKS_S)


def test_a_session_is_written_once_a_day(ann, client, time_machine):
    sign_in(client, "ann")
    with CaptureQueriesContext(connection) as queries:
        for _ in range(10):
            time_machine.shift(timedelta(hours=5))
            client.get("/api/v1/challenges")
            client.get("/api/v1/challenges")
    assert sum(query["sql"].startswith('UPDATE "django_session"') for query in queries) == 2


def test_a_stranger_is_given_no_session(db, client):
    client.get("/")
    assert not Session.objects.exists()


def test_a_session_left_for_two_weeks_lapses_and_is_cleared(ann, time_machine):
    library, phone = Client(), Client()
    sign_in(library, "ann")
    time_machine.shift(timedelta(days=14, seconds=1))
    sign_in(phone, "ann")
    app.loader.import_default_modules()
    app.tasks[settings.CELERY_BEAT_SCHEDULE["sessions"]["task"]]()
    assert (who_is(library), who_is(phone), Session.objects.count()) == ("", "ann", 1)
