"""Times out the health check of a pooled PostgreSQL connection. Remove this when psycopg's pool can."""

from typing import Any

import psycopg
from psycopg import generators

CHECK_TIMEOUT_S = 2


class CheckedConnection(psycopg.Connection[Any]):
    """Limits the wait for the pool's health check, an empty query, which a frozen server never answers."""

    def execute(self, query: Any, *arguments: Any, **options: Any) -> Any:
        if query != "":
            return super().execute(query, *arguments, **options)
        try:
            self.pgconn.send_query(b"")
            return self.wait(generators.execute(self.pgconn), timeout=CHECK_TIMEOUT_S)
        except psycopg.Error:
            self.pgconn.finish()
            # The others are as dead, and the pool would sleep for longer after finding each.
            self._pool.drain()  # type: ignore[union-attr]
            raise
