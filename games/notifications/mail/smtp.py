"""Hands a message to the mail server, and reads its refusals as RFC 5321 (4.2.1) does."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from email.utils import parseaddr
from smtplib import SMTPDataError, SMTPHeloError, SMTPRecipientsRefused, SMTPSenderRefused

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import sanitize_address

OK = 250


class NotSent(Exception):
    """The server did not take the message. It may later."""


class ServerUnavailable(NotSent):
    """No message could be offered: the server is down, or turned the site away. Its owner can mend that."""


class Rejected(NotSent):
    """The message was refused for good, and must not be offered again."""


def send(message: EmailMessage, connection: BaseEmailBackend) -> None:
    """Send one message, or raise NotSent. The caller closes the connection."""
    _open(connection)
    with _reading_refusals(connection):
        connection.send_messages([message])


def check_server() -> None:
    """Raise NotSent unless the server would take a message from this site. It is told of no recipient."""
    with closing(get_connection()) as connection:
        _open(connection)
        if isinstance(connection, smtp.EmailBackend) and connection.connection:
            with _reading_refusals(connection):
                _name, sender = parseaddr(sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8"))
                connection.connection.ehlo_or_helo_if_needed()
                code, reply = connection.connection.mail(sender)
                if code != OK:
                    raise SMTPSenderRefused(code, reply, sender)


def _open(connection: BaseEmailBackend) -> None:
    try:
        connection.open()
    except OSError as error:
        raise ServerUnavailable(repr(error)) from error


@contextmanager
def _reading_refusals(connection: BaseEmailBackend) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        # The server may have hung up, so the next message gets a new connection.
        connection.close()
        raise _kind_of(error)(repr(error)) from error


def _kind_of(error: OSError | ValueError) -> type[NotSent]:
    match error:
        case SMTPHeloError():
            return ServerUnavailable
        case SMTPRecipientsRefused():
            code = min(code for code, _reply in error.recipients.values())
        case SMTPSenderRefused() | SMTPDataError():
            code = error.smtp_code
        case OSError():
            return NotSent
        case _:  # an address that cannot be written in a header
            return Rejected
    return Rejected if code // 100 == 5 else NotSent
