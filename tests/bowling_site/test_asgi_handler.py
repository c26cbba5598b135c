"""Which thread a request runs in."""

import asyncio
import threading
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.db import connections
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from bowling_site.internals.asgi_handler import ThreadReusingHandler, in_new_context

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

both_have_arrived = threading.Barrier(2, timeout=30)


def name_the_thread(request):
    if "together" in request.GET:
        both_have_arrived.wait()
    return HttpResponse(str(threading.get_native_id()))


def hold_a_connection(request):
    held = request.scope["held"]
    held.thread, held.database = threading.current_thread(), connections["default"]
    held.database.ensure_connection()
    held.began.set()
    held.go.wait(30)
    return HttpResponse()


@csrf_exempt
def act_slowly(request):
    held = request.scope["held"]
    held.acts += 1
    held.began.set()
    held.go.wait(30)
    return HttpResponse(status=201)


urlpatterns = [path("thread", name_the_thread), path("hold", hold_a_connection), path("form", act_slowly)]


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


@pytest.mark.parametrize("is_cancelled", [False, True], ids=["one too many", "cancelled"])
def test_a_thread_that_is_not_kept_closes_its_connection_and_ends(monkeypatch, is_cancelled):
    monkeypatch.setattr("bowling_site.internals.asgi_handler.MAX_IDLE_THREADS", int(is_cancelled))
    handler, held = ThreadReusingHandler(), SimpleNamespace(began=threading.Event(), go=threading.Event())

    async def visit():
        scope = {"type": "http", "method": "GET", "path": "/hold", "headers": [(b"host", b"localhost")]}
        request = ApplicationCommunicator(handler, scope | {"client": ("127.0.0.1", 1), "held": held})
        await request.send_input({"type": "http.request"})
        assert await asyncio.to_thread(held.began.wait, 30)
        if is_cancelled:
            # As Daphne does, ten seconds after the client has hung up.
            request.future.cancel()
            await asyncio.wait([request.future])
        held.go.set()
        await asyncio.wait([request.future])
        await asyncio.to_thread(held.thread.join, 5)

    asyncio.run(visit())
    assert held.database.connection is None
    assert not held.thread.is_alive()
    assert handler.idle_threads == []


def test_a_repeat_gets_the_answer_to_a_form_that_daphne_gave_up_on():
    held = SimpleNamespace(began=threading.Event(), go=threading.Event(), acts=0)
    headers = [(b"host", b"localhost"), (b"content-type", b"application/x-www-form-urlencoded")]
    scope = {"type": "http", "method": "POST", "path": "/form", "client": ("127.0.0.1", 1)}

    async def send_form():
        request = ApplicationCommunicator(ThreadReusingHandler(), scope | {"headers": headers, "held": held})
        await request.send_input({"type": "http.request", "body": b"press=1"})
        return request

    async def visit():
        first = await send_form()
        assert await asyncio.to_thread(held.began.wait, 30)
        first.future.cancel()
        repeat = await send_form()
        await asyncio.sleep(0)
        held.go.set()
        await asyncio.wait([first.future, repeat.future])
        return await repeat.receive_output()

    assert asyncio.run(visit())["status"] == 201
    assert held.acts == 1
