"""Django's ASGI handler, with fewer changes of thread, and with threads that outlive a request.

Remove this when Django runs synchronous views without going back to the event loop, and reuses its threads.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from typing import IO, Any

from asgiref.sync import ThreadSensitiveContext
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import connections
from django.http import HttpResponseBase
from django.urls import set_script_prefix

# There is no limit on busy ones: a request never waits for a thread.
MAX_IDLE_THREADS = 16


class ThreadReusingHandler(ASGIHandler):
    """Gives each request a thread to itself, as Django does, and then keeps that thread for another."""

    _middleware_chain: Any

    def __init__(self) -> None:
        super().__init__()
        self.idle_threads: list[ThreadPoolExecutor] = []

    def load_middleware(self, is_async: bool = False) -> None:
        """Build the chain as for WSGI, so that a request stays in its thread down to the view.

        The outermost middleware is async, and Django has wrapped it for a synchronous caller. Unwrap it.
        """
        super().load_middleware(is_async=False)
        self._middleware_chain = self._middleware_chain.awaitable

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = self.idle_threads.pop() if self.idle_threads else ThreadPoolExecutor(1, "Request")
        try:
            with suppress(RequestAborted), await self.read_body(receive) as body:
                async with ThreadSensitiveContext(executor=thread):
                    response = await self.answer(scope, body, send)
                # This gives back the database connection, before the thread can take another request.
                thread.submit(response.close)
        except BaseException:
            # After an error or a cancellation the thread may still be busy.
            _retire(thread)
            raise
        if len(self.idle_threads) < MAX_IDLE_THREADS:
            self.idle_threads.append(thread)
        else:
            _retire(thread)

    async def answer(self, scope: Any, body: IO[bytes], send: Any) -> HttpResponseBase:
        """Do what Django's `handle` does, less two steps that are of no use here.

        Django listens for a client that hangs up, but a synchronous view cannot be stopped. It also sends
        `request_started`, which clears a log that only DEBUG keeps, and repeats `request_finished`'s check.
        """
        set_script_prefix(get_script_prefix(scope))
        request, refusal = self.create_request(scope, body)
        response = await self.run_get_response(request) if request else refusal
        assert response
        await self.send_response(response, send)
        return response


def _retire(thread: ThreadPoolExecutor) -> None:
    """End a thread after its work. A connection that it left open would never go back to the pool."""
    # Python takes no more work once it is exiting.
    with suppress(RuntimeError):
        thread.submit(connections.close_all)
    thread.shutdown(wait=False)


def in_new_context(application: Callable[..., Any]) -> Callable[[Any, Any, Any], Awaitable[None]]:
    """Keep a socket from inheriting the thread of an earlier request on its kept-alive connection."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        await asyncio.create_task(application(scope, receive, send), context=Context())

    return wrapped
