import logging

import pytest
from django.conf import settings
from django.utils.module_loading import import_string

KEY = "0123456789abcdef0123456789abcdef"


def logged(message):
    formatter = import_string(settings.LOGGING["formatters"]["plain"]["class"])()
    return formatter.format(logging.makeLogRecord({"msg": message}))


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Forbidden: /accounts/password/reset/key/{}/", f"1-d0zq3k-{KEY}"),
        ("Internal Server Error: /tables/Ab3dEf6hIj9k/invite/{}", KEY),
        ("Service Unavailable: /leagues/calendars/{}.ics", KEY),
        ("Internal Server Error: /unsubscribe/{}", "7:turn:x-Zq_81hS0aPq3-kk1Vd"),
        ("<WebRequest method=GET uri=/accounts/login/?next={} clientproto=HTTP/1.1>", f"%2Fclaim%2F{KEY}"),
        ("<WebSocketProtocol path=b'/ws/leagues/Ab3dEf6hIj9k/public/{}'>", KEY),
    ],
)
def test_the_secret_in_an_address_is_hidden_and_the_rest_is_kept(line, shown):
    assert logged(line.format(shown)) == line.format("[hidden]")


def test_a_traceback_keeps_its_file_names():
    traceback = 'Traceback:\n  File "/srv/a_module_with_a_very_long_name.py", line 1\nKeyError: /claim/{}'
    assert logged(traceback.format(KEY)) == traceback.format("[hidden]")
