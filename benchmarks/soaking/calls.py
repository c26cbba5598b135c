"""Reaches a site whose parts may be down."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

import httpx
import psycopg

from tests.support.rig import ProductionSite, eventually

TIMEOUT_S = 300
# Django takes any secret of this length, if the cookie and the header agree.
CSRF_SECRET = "s" * 32

Json = dict[str, Any]


@dataclass
class Caller:
    """Like the page, this sends a request again and again until it is answered."""

    site: ProductionSite
    http: httpx.Client
    # A list and not a count, since many threads add to it.
    resent: list[str] = field(default_factory=list)

    def call(self, token: str, path: str, body: Json | None = None) -> httpx.Response:
        method = "GET" if body is None else "POST"
        return self._send(method, f"/api/v1{path}", {"Authorization": f"Bearer {token}"}, body)

    def submit(self, session: str, path: str) -> httpx.Response:
        """Press a page's button, as the browser that has this session."""
        cookies = f"sessionid={session}; csrftoken={CSRF_SECRET}"
        return self._send("POST", path, {"Cookie": cookies, "X-CSRFToken": CSRF_SECRET})

    def sql(self, query: str, *values: object) -> list[Any]:
        def answered() -> tuple[list[Any]] | None:
            with suppress(psycopg.OperationalError):
                return (self.site.sql(query, *values),)
            return None

        return eventually(answered, TIMEOUT_S)[0]

    def _send(
        self, method: str, path: str, headers: dict[str, str], body: Json | None = None
    ) -> httpx.Response:
        def answered() -> httpx.Response | None:
            # Not a game's own luck, which would let a resend change its later deliveries.
            url = Random().choice(self.site.urls) + path
            with suppress(httpx.TransportError):
                answer = self.http.request(method, url, json=body, headers=headers)
                if not answer.is_server_error and answer.status_code != httpx.codes.TOO_MANY_REQUESTS:
                    return answer
            self.resent.append(path)
            time.sleep(0.5)
            return None

        return eventually(answered, TIMEOUT_S)
