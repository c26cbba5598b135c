"""Logging, with secret links hidden. Django and Daphne both log the address of a request that fails."""

import logging
import re

# Every secret in an address is at least this long, and an id is shorter. A traceback's file names stay.
SECRET = re.compile(r'(?P<file>^ +File ".*)|(?<=[/=])[\w%:~-]{20,}', re.MULTILINE)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub(lambda found: found["file"] or "[hidden]", super().format(record))


# With DEBUG off, Django's default is to mail errors and print nothing.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "bowling_site.settings.logs.RedactingFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain"},
        "recent_errors": {"class": "bowling_site.status.handler.RecentErrorHandler", "level": "ERROR"},
    },
    "root": {"handlers": ["console", "recent_errors"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
