import re
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress

from games.notifications.models import Notice
from games.notifications.tasks import send_pending_mail
from leagues.tasks import send_reminders
from tests.leagues.online import steps
from tests.leagues.online.steps import bowl_a_ball_and_resign, player

league = steps.league
TO_THE_LAST_DAY = timedelta(days=6, hours=1)


@pytest.fixture
def ann(league, settings):
    settings.MAIL_ENABLED, settings.SITE_URL = True, "http://club.test"
    ann = player(league, "1A")
    ann.email = "ann@club.test"
    ann.save()
    return ann


def run_beat_twice():
    for _ in range(2):
        send_reminders()
        send_pending_mail()


def test_a_bowler_is_reminded_once_at_the_opening_and_once_on_the_last_day(ann, mailoutbox, time_machine):
    run_beat_twice()
    time_machine.shift(TO_THE_LAST_DAY)
    run_beat_twice()
    assert [mail.subject for mail in mailoutbox] == [
        "[Second Arrow] Tuesday Mixed: week 1 is open until Tue 12 Jan, 00:00 UTC.",
        "[Second Arrow] Tuesday Mixed: last day to bowl week 1, which ends Tue 12 Jan, 00:00 UTC.",
    ]


def test_a_reminder_shows_at_home_until_the_series_is_in(league, ann, client, time_machine):
    client.force_login(ann)
    run_beat_twice()
    assert "week 1 is open" in client.get("/").text
    for _ in range(2):
        bowl_a_ball_and_resign(league)
    assert "week 1 is open" not in client.get("/").text
    time_machine.shift(TO_THE_LAST_DAY)
    run_beat_twice()
    assert ann.notices.count() == 1


def test_the_mails_link_unsubscribes_but_not_by_being_fetched(ann, client, mailoutbox, time_machine):
    run_beat_twice()
    path = re.search(r"/unsubscribe/\S+", mailoutbox[0].body)[0]
    assert "gets these notices" in client.get(path).text
    assert client.post(path[:-1]).status_code == 404
    client.post(path)
    time_machine.shift(TO_THE_LAST_DAY)
    run_beat_twice()
    assert (len(mailoutbox), ann.notices.count()) == (1, 2)


def test_an_unconfirmed_address_gets_no_mail(ann, mailoutbox):
    EmailAddress.objects.create(user=ann, email=ann.email, verified=False)
    run_beat_twice()
    assert mailoutbox == []


def test_a_site_with_no_mail_server_sends_none(ann, settings, mailoutbox):
    settings.MAIL_ENABLED = False
    run_beat_twice()
    assert (mailoutbox, Notice.objects.count()) == ([], 4)
