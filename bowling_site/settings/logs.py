"""Keeps secret links out of the log. Django and Daphne both name the address of a request that fails."""

import logging
import re

# Every secret in an address is at least this long, and an id is shorter. A traceback's file names stay.
SECRET = re.compile(r'(?P<file>^ +File ".*)|(?<=[/=])[\w%:~-]{20,}', re.MULTILINE)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub(lambda found: found["file"] or "[hidden]", super().format(record))
