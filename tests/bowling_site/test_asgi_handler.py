"""Which thread a request runs in."""

import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.http import HttpResponse
from django.urls import path

from bowling_site.internals.asgi_handler import ThreadReusingHandler, in_new_context

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

both_have_arrived = threading.Barrier(2, timeout=30)


def name_the_thread(request):
    if "together" in request.GET:
        both_have_arrived.wait()
    return HttpResponse(str(threading.get_native_id()))


urlpatterns = [path("thread", name_the_thread)]


async def thread_of(application, query=b""):
    scope = {"type": "http", "method": "GET", "path": "/thread", "query_string": query}
    request = ApplicationCommunicator(
        application, scope | {"headers": [(b"host", b"localhost")], "client": ("127.0.0.1", 1)}
    )
    await request.send_input({"type": "http.request"})
    start, body = await request.receive_output(30), await request.receive_output(30)
    await request.wait(30)
    assert start["status"] == 200
    assert (b"X-Frame-Options", b"DENY") in start["headers"]
    return body["body"]


def test_requests_share_a_thread_only_one_after_another():
    handler = ThreadReusingHandler()

    async def visit():
        together = await asyncio.gather(thread_of(handler, b"together"), thread_of(handler, b"together"))
        assert len(set(together)) == 2
        assert await thread_of(handler) in together

    asyncio.run(visit())


def test_a_socket_can_use_a_thread_though_it_inherits_a_finished_request():
    async def socket(*_):
        await sync_to_async(threading.get_ident)()

    async def visit():
        handler, finished, sockets = ThreadReusingHandler(), asyncio.Event(), []

        async def open_socket():
            await finished.wait()
            await in_new_context(socket)(None, None, None)

        async def application(scope, receive, send):
            async def send_and_leak(message):
                sockets.append(asyncio.create_task(open_socket()))
                await send(message)

            await handler(scope, receive, send_and_leak)

        await thread_of(application)
        finished.set()
        await asyncio.gather(*sockets)

    asyncio.run(visit())
