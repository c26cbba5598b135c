"""The one way in which pages reconnect, against a socket and a clock that the test controls."""

import pytest

from tests.support.rig.processes import eventually

LISTEN = """async () => {
    const {reconnectingSocket} = await import("/static/site/socket.js");
    Object.assign(window, {opened: 0, heard: 0, lost: 0, isWanted: true});
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); opened++; }
    };
    const [onmessage, onlost] = [() => heard++, () => (lost++, isWanted)];
    reconnectingSocket("/ws/test", {silenceMs: 60_000, onmessage, onlost});
}"""


class Listener:
    def __init__(self, page, url):
        self.page, self.sockets = page, []
        page.route_web_socket("**/ws/test", lambda socket: self.sockets.append(socket))
        page.clock.install(time=0)
        page.goto(f"{url}/accounts/login/")
        page.clock.pause_at(3600)
        page.evaluate(LISTEN)
        self.opened_after(0)

    def opened_after(self, ms):
        """Let time pass, and count the sockets that the page has opened in all."""
        self.page.clock.run_for(ms)
        eventually(lambda: self.page.evaluate("opened") == len(self.sockets))
        return len(self.sockets)

    def send(self):
        heard = self.page.evaluate("heard")
        self.sockets[-1].send("{}")
        eventually(lambda: self.page.evaluate("heard") > heard)

    def drop(self):
        lost = self.page.evaluate("lost")
        self.sockets[-1].close()
        eventually(lambda: self.page.evaluate("lost") > lost)


@pytest.fixture
def listener(site, visitor):
    return Listener(visitor(), site.url)


def test_the_wait_doubles_with_each_failure_until_a_message_comes(listener):
    # Half a second, and then a whole one, each give or take a quarter.
    listener.drop()
    assert (listener.opened_after(370), listener.opened_after(260)) == (1, 2)
    listener.drop()
    assert (listener.opened_after(740), listener.opened_after(520)) == (2, 3)
    listener.send()
    listener.drop()
    assert listener.opened_after(630) == 4


def test_a_silent_socket_is_replaced_for_as_long_as_the_page_wants_one(listener):
    assert listener.opened_after(50_000) == 1
    listener.send()
    assert (listener.opened_after(59_000), listener.opened_after(2000)) == (1, 2)
    listener.page.evaluate("isWanted = false")
    listener.drop()
    assert listener.opened_after(100_000) == 2
