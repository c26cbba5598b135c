"""`serve`, started with leave for fewer open files than its visitors have sockets."""

from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import InvalidStatus

from tests.remote import Remote
from tests.site import Site

SOFT_LIMIT, HARD_LIMIT = 64, 200


class CrampedSite(Site):
    program = ("sh", "-c", f'ulimit -Sn {SOFT_LIMIT}; ulimit -Hn {HARD_LIMIT}; exec "$@"', "-", *Site.program)


def test_sockets_get_three_quarters_of_the_hard_limit_and_pages_still_load(tmp_path):
    with CrampedSite(tmp_path) as site, ExitStack() as stack:
        visitor, sockets = Remote(site.url), []
        with suppress(InvalidStatus):
            while len(sockets) < HARD_LIMIT:
                sockets.append(stack.enter_context(visitor.socket("lobby")))
        assert len(sockets) == 150
        assert httpx.get(site.url, trust_env=False, timeout=30).status_code == 200
