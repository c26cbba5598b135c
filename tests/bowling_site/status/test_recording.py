import errno
import logging
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from redis import ConnectionError as RedisConnectionError

from bowling_site.pruning.tasks import prune
from bowling_site.status.handler import waiting
from bowling_site.status.models import RecentError
from bowling_site.status.recorder import Recorder
from bowling_site.status.sightings import cause_of
from games.tables import api, tasks
from tests.games.tables.conftest import Caller

KEY = "0123456789abcdef0123456789abcdef"
logger = logging.getLogger("games.example")


def saved():
    Recorder().save_waiting()
    return list(RecentError.objects.values_list("summary", "count"))


def test_logging_an_error_runs_no_query_and_repeats_are_counted(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        logger.error("Table %s broke.", "AAAAAAAAAAAA")
        logger.error("Table %s broke.", "BBBBBBBBBBBB")
        logger.warning("This is no error.")
    assert saved() == [("Table BBBBBBBBBBBB broke.", 2)]
    logger.error("Table %s broke.", "CCCCCCCCCCCC")
    assert saved() == [("Table CCCCCCCCCCCC broke.", 3)]


def test_nothing_that_a_visitor_sent_is_kept(make_player, monkeypatch):
    def join(_table_id, player, invite, _hand):
        raise ValueError(f"{player} sent {invite}")

    monkeypatch.setattr(api.seating, "join", join)
    with pytest.raises(ValueError, match=f"zelda sent {KEY}"):
        Caller(make_player("zelda")).send(f"/AAAAAAAAAAAA/join?next={KEY}", {"invite": KEY})
    logger.error("Tournament %s sent no mail to %s.", KEY[:12], "zeldazeldaze")
    logging.getLogger("asyncio").error("<Task for zelda at /claim/0123456789abcdef>")
    assert [summary for summary, _count in saved()] == [
        "asyncio",
        "Tournament … sent no mail to ….",
        "/api/v1/tables/<slug:table_id>/join (AAAAAAAAAAAA)",
    ]
    assert RecentError.objects.last().exception == "ValueError"
    stored = str(list(RecentError.objects.values()))
    assert "games.tables.api:" in stored
    assert [word for word in ("zelda", KEY[:12]) if word in stored] == []


def test_a_bad_request_and_a_failing_health_check_are_not_errors(client, db):
    assert client.get("/", headers={"host": "elsewhere.test"}).status_code == 400
    assert client.get("/healthz").status_code == 503
    assert saved() == []


def test_a_record_that_cannot_be_described_raises_nothing():
    (handler,) = (each for each in logging.getLogger().handlers if each.name == "recent_errors")
    handler.handle(logging.makeLogRecord({"name": "celery.app.trace", "data": "unexpected"}))
    assert not waiting


def test_errors_wait_for_a_database_that_is_down(db):
    def refuse(*_query):
        raise OperationalError

    recorder = Recorder()
    for _ in range(2):
        logger.error("It broke.")
        with connection.execute_wrapper(refuse), pytest.raises(OperationalError):
            recorder.save_waiting()
    recorder.save_waiting()
    recorder.save_waiting()
    assert saved() == [("It broke.", 2)]


def test_only_the_last_fifty_errors_of_the_last_thirty_days_are_kept(db, time_machine):
    for batch in range(30), range(30, 60):
        for number in batch:
            logging.getLogger(f"library{number}").error("It broke.")
        kept = saved()
    assert kept == [(f"library{number}", 1) for number in range(59, 9, -1)]
    time_machine.move_to(timezone.now() + timedelta(days=29))
    logging.getLogger("library59").error("It broke.")
    saved()
    time_machine.shift(timedelta(days=1, seconds=1))
    prune()
    assert saved() == [("library59", 2)]


@pytest.mark.parametrize(
    ("logger_name", "error", "cause"),
    [
        ("django.request", OSError(errno.ENOSPC, "No space left on device"), "disk"),
        ("django.request", OperationalError(), "database"),
        ("celery.app.trace", RedisConnectionError(), "redis"),
        ("bowling_site.one_process.daily_backups", None, "backup"),
        ("games.notifications.mail.accounts", None, "mail"),
        ("django.request", KeyError(), "program"),
    ],
)
def test_the_advice_follows_the_cause(logger_name, error, cause):
    assert cause_of(logger_name, error) == cause
    assert RecentError(cause=RecentError.Cause(cause)).advice


def test_a_failed_task_is_named_with_its_table_and_its_own_exception(db, monkeypatch):
    def handle_due_table(_table_id):
        raise OperationalError

    monkeypatch.setattr(tasks.due, "handle_due_table", handle_due_table)
    tasks.handle_due_table.apply(("AAAAAAAAAAAA",), throw=False)
    assert saved() == [("games.tables.tasks.handle_due_table (AAAAAAAAAAAA)", 1)]
    error = RecentError.objects.get()
    assert (error.cause, error.exception) == ("database", "django.db.utils.OperationalError")
    assert "games.tables.tasks:" in error.frames
