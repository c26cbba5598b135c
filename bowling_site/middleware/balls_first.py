"""Gives a person's ball the right of way over bots, from its arrival until its answer is sent."""

import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import Any

from games.tables.right_of_way import right_of_way

Application = Callable[[Any, Any, Any], Awaitable[None]]

BALL_PATH = re.compile(r"/api/v1/tables/[^/]+/rolls$")


def balls_first(application: Application) -> Application:
    """Wrap an ASGI application. Django's middleware would start too late, and stop too soon."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        is_ball = scope["method"] == "POST" and BALL_PATH.search(scope["path"])
        with right_of_way.taken() if is_ball else nullcontext():
            await application(scope, receive, send)

    return wrapped
