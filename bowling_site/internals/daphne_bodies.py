"""Stops Daphne storing a body that is over the limit. It would read all of it before asking Django.

Remove this when Daphne hands a body to the application as it arrives, or takes a limit of its own.
"""

from io import BytesIO
from typing import Any
from urllib.parse import unquote

from daphne import http_protocol

from bowling_site.middleware.request_limits import max_body_bytes

# How long a refused caller may go on sending. A browser reads no answer until it has sent everything.
LINGER_S = 30


def limit_bodies() -> None:
    http_protocol.WebRequest = LimitedRequest


def ignore(*_: object) -> None:
    pass


class LimitedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    content: Any
    received_bytes = 0
    is_cut_off = False

    def __init__(self, *args: Any) -> None:
        # Twisted would parse every form and upload on the event loop, and nothing reads what it finds.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self.max_bytes = max_body_bytes(unquote(self.channel._path.partition(b"?")[0]))
        # Twisted would open a file for a body of no stated length.
        self.content = BytesIO()
        if length and length > self.max_bytes:
            self.cut_off(length)

    def handleContentChunk(self, chunk: bytes) -> None:  # noqa: N802
        if self.is_cut_off:
            return
        self.received_bytes += len(chunk)
        if self.received_bytes > self.max_bytes:
            self.cut_off(self.received_bytes)
        else:
            self.content.write(chunk)

    def cut_off(self, length: int) -> None:
        """Hand the site the request's length without its body, so that it refuses in its own words."""
        channel, transport = self.channel, self.transport

        def linger() -> None:
            # Closing on unread bytes would reset the connection, and the caller would lose the answer.
            transport.loseWriteConnection()
            channel.callLater(LINGER_S, transport.abortConnection)

        self.is_cut_off, self.content = True, BytesIO()
        channel.rawDataReceived = channel.allContentReceived = ignore
        channel.persistent, channel.loseConnection = False, linger
        for name in ("Expect", "Transfer-Encoding", "Upgrade"):
            self.requestHeaders.removeHeader(name)
        self.requestHeaders.setRawHeaders("Content-Length", [str(length)])
        self.setHeader("Connection", "close")
        self.requestReceived(channel._command, channel._path, channel._version)
