"""What a person does on the site, in the words of the tests."""

import time
from urllib.parse import urljoin

from tests.conftest import PASSWORD


def sign_up(page, url, name):
    """Make an account on the site at `url`, which leaves the page signed in."""
    page.goto(f"{url}/accounts/signup/")
    fill_in_sign_up(page, name)


def fill_in_sign_up(page, name):
    page.locator("[name=username]").fill(name)
    page.wait_for_load_state()
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    with page.expect_navigation():
        page.locator("[name=username]").press("Enter")


def open_table(page, **options):
    """Open a table through the API, as the player who is signed in at the page, and go to it."""
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    table = page.evaluate(
        """([options, token]) => fetch("/api/v1/tables", {
            method: "POST", body: JSON.stringify(options), headers: {"X-CSRFToken": token},
        }).then((response) => response.json())""",
        [options, token],
    )
    page.goto(urljoin(page.url, f"/tables/{table['id']}"))


def table_at(page):
    """What the server says of the table that the page shows."""
    return page.evaluate("fetch(`/api/v1${location.pathname}`).then((response) => response.json())")


def set_controls(page, **settings):
    for name, value in settings.items():
        page.get_by_role("slider", name=name).fill(f"{value:g}")


def bowl(page, **settings):
    """Bowl as soon as the page allows it."""
    set_controls(page, **settings)
    page.get_by_role("button", name="Bowl", exact=True).click()


def card_of(page, seat):
    """A seat's card as the page shows it: the marks and the total of each frame."""
    return page.locator(f".scorecard[data-seat='{seat}'] .frame").evaluate_all(
        """(frames) => frames.map((frame) => [
            [...frame.querySelectorAll(".mark")].map((mark) => mark.firstChild?.textContent).join(""),
            frame.querySelector(".total").textContent,
        ])"""
    )


def calls(page):
    """What a screen reader has been told of each ball."""
    return page.get_by_role("log").locator("p")


def double_press(button, apart_s=0.12, between=lambda: None):
    """Two clicks on one spot, which carry their own times so that a busy machine does not stretch the gap."""
    button.hover()
    box, devtools = button.bounding_box(), button.page.context.new_cdp_session(button.page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    first_at = time.time() - apart_s

    def click(at):
        for kind in "mousePressed", "mouseReleased":
            event = {"type": kind, "timestamp": at, "button": "left", "clickCount": 1, **spot}
            devtools.send("Input.dispatchMouseEvent", event)

    click(first_at)
    between()
    click(first_at + apart_s)
