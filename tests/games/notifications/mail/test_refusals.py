from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from games.notifications import outbox
from games.notifications.actions import notify
from games.notifications.models import Channel, Notice, NoticeKind
from games.notifications.tasks import send_pending_mail
from games.players.models import Player
from tests.support.mail_server import BEFORE_A_MESSAGE, HANG_UP, OF_A_MESSAGE, MailServer
from tests.support.rig.processes import free_port


@pytest.fixture
def server(db, settings, time_machine):
    time_machine.move_to("2027-01-05T12:00Z", tick=False)
    with MailServer() as server:
        server.serve(settings)
        yield server


@pytest.fixture
def run_for(server, time_machine):
    """Runs the task once a minute, as beat does, and says in which minutes it called the server."""

    def run(minutes):
        called = []
        for minute in range(minutes):
            before = server.connections
            send_pending_mail()
            called += [minute] * (server.connections - before)
            time_machine.shift(60)
        return called

    return run


def remind(name, key="1", lasts=timedelta(days=1), address=None):
    player, _ = Player.objects.get_or_create(username=name, email=address or f"{name}@club.test")
    expires_at = timezone.now() + lasts
    notify(
        player.pk,
        kind=NoticeKind.LEAGUE,
        topic="week",
        key=key,
        text="Bowl.",
        path="/",
        expires_at=expires_at,
    )
    return player


@pytest.mark.parametrize(
    ("stage", "reply"),
    [
        *((stage, reply) for stage in (*BEFORE_A_MESSAGE, *OF_A_MESSAGE) for reply in (421, 451, HANG_UP)),
        # These refuse the site, as for a wrong password, and say nothing of the notice.
        ("greeting", 554),
        ("hello", 550),
        ("auth", 535),
    ],
)
def test_a_notice_refused_for_now_waits_and_then_arrives_once(server, run_for, stage, reply):
    remind("ann")
    server.refusals = {stage: reply}
    assert run_for(3) == [0, 1]
    assert (server.taken, Notice.objects.get().mailed_at) == ([], None)
    server.refusals = {}
    assert (run_for(3), server.recipients) == ([0], ["ann@club.test"])


@pytest.mark.parametrize("stage", OF_A_MESSAGE)
@pytest.mark.parametrize("code", [550, 554])
def test_a_notice_refused_for_good_is_offered_once(server, run_for, time_machine, stage, code):
    remind("ann")
    server.refusals = {stage: code}
    assert run_for(2) == [0]
    server.refusals = {}
    time_machine.shift(timedelta(hours=2))
    remind("ann")
    assert (run_for(1), Notice.objects.get().mailed_at) == ([], None)


def test_the_wait_doubles_up_to_an_hour_and_ends_with_the_notice(server, run_for):
    remind("ann", lasts=timedelta(minutes=150))
    server.refusals = {"recipient": 451}
    assert run_for(190) == [0, 1, 3, 7, 15, 31, 63, 123]


@pytest.mark.parametrize("reply", [421, 451, 550, HANG_UP])
def test_one_refusal_holds_up_nobody_elses_mail(server, reply):
    for name in ("ann", "bob", "cyd"):
        remind(name)
    server.refusals = {"ann@club.test": reply}
    send_pending_mail()
    assert (server.recipients, server.connections) == (["bob@club.test", "cyd@club.test"], 2)


def test_a_server_that_turns_the_site_away_is_asked_once_for_all_the_notices(server, run_for):
    for name in ("ann", "bob", "cyd"):
        remind(name)
    server.refusals = {"auth": 535}
    assert run_for(4) == [0, 1, 3]


def test_a_notice_waits_for_a_server_that_is_down(server, run_for, settings):
    remind("ann")
    settings.EMAIL_PORT = free_port()
    run_for(1)
    server.serve(settings)
    assert (run_for(1), server.recipients) == ([0], ["ann@club.test"])


def test_an_address_that_no_header_can_hold_is_given_up(server, run_for):
    remind("ann", address="ann@club.test\nand more")
    assert (run_for(3), server.taken) == ([0], [])


@pytest.mark.parametrize("code", [451, 550])
def test_a_second_worker_does_not_repeat_what_has_just_been_refused(server, code):
    remind("ann")
    (read_earlier,) = outbox.unsent(Channel.MAIL)
    server.refusals = {"recipient": code}
    send_pending_mail()
    assert not outbox.claim(read_earlier, Channel.MAIL)


def test_the_settings_tell_of_a_refusal_until_a_mail_gets_through(server, run_for, client):
    client.force_login(remind("ann"))
    server.refusals = {"recipient": 550}
    run_for(1)
    assert "refused the last notice to you, on Jan. 5, 2027" in strip_tags(
        client.get("/account/settings").text
    )
    server.refusals = {}
    remind("ann", key="2")
    run_for(1)
    assert "refused the last notice" not in client.get("/account/settings").text
