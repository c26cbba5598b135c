"""Reaches a site whose parts may be down."""

import time
from dataclasses import dataclass, field
from random import Random
from typing import Any

import httpx

from tests.support.rig import ProductionSite, eventually

TIMEOUT_S = 300

Json = dict[str, Any]


@dataclass
class Caller:
    """Like the page, this sends a request again and again until it is answered."""

    site: ProductionSite
    http: httpx.Client
    # A list and not a count, since many threads add to it.
    resent: list[str] = field(default_factory=list)

    def call(self, token: str, path: str, body: Json | None = None) -> httpx.Response:
        def answered() -> httpx.Response | None:
            # Not a game's own luck, which would let a resend change its later deliveries.
            url = f"{Random().choice(self.site.urls)}/api/v1{path}"
            headers = {"Authorization": f"Bearer {token}"}
            try:
                answer = self.http.request("GET" if body is None else "POST", url, json=body, headers=headers)
                if not answer.is_server_error and answer.status_code != httpx.codes.TOO_MANY_REQUESTS:
                    return answer
            except httpx.TransportError:
                pass
            self.resent.append(path)
            time.sleep(0.5)
            return None

        return eventually(answered, TIMEOUT_S)
