"""Reading a page's forms, and sending one as a browser with no scripts would."""

from copy import deepcopy
from dataclasses import dataclass, replace
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

BUTTONS = "button:not([type=button]), input[type=submit]"


@dataclass(frozen=True)
class Sending:
    """A form with its answers, and the button that was pressed."""

    path: str
    fields: dict

    def answering(self, **answers):
        return replace(self, fields=self.fields | answers)

    def by(self, browser):
        fields = {name: _as_sent(value) for name, value in self.fields.items()}
        return browser.post(self.path, fields)


def _as_sent(value):
    return SimpleUploadedFile("scores.csv", value) if isinstance(value, bytes) else value


def browser_of(player=None):
    browser = Client(enforce_csrf_checks=True)
    if player:
        browser.force_login(player)
    return browser


def copy_of(browser):
    """The same browser, as it would be if it never heard the answers that the original is about to get."""
    copy = browser_of()
    copy.cookies = deepcopy(browser.cookies)
    return copy


def parsed(response):
    return BeautifulSoup(response.text, "html.parser")


def posts(form):
    return form.get("method", "").lower() == "post" or form.has_attr("hx-post")


def controls(form):
    return form.select(":is(input, select, textarea)[name]:not([disabled], [type=submit])")


def values_of(control):
    """What a control sends as it stands."""
    if control.name == "textarea":
        return [control.text.removeprefix("\n")]
    if control.name == "select":
        options = control.select("option[selected]")
        options = options or ([] if control.has_attr("multiple") else control.select("option")[:1])
        return [option.get("value", option.text) for option in options]
    if control.get("type") in ("checkbox", "radio"):
        return [control.get("value", "on")] if control.has_attr("checked") else []
    return [] if control.get("type") == "file" else [control.get("value", "")]


def pressing(button, form, page_path):
    fields = {}
    for control in controls(form):
        fields.setdefault(control["name"], []).extend(values_of(control))
    if button and button.get("name"):
        fields[button["name"]] = [button.get("value", "")]
    action = (button and button.get("formaction")) or form.get("action") or form.get("hx-post") or ""
    return Sending(urldefrag(urljoin(page_path, action)).url, fields)


def press(browser, path, label):
    """Open a page, and make ready to send the form that has this button."""
    return press_on(browser.get(path), path, label)


def press_on(response, path, label):
    buttons = parsed(response).select(BUTTONS)
    button = next(each for each in buttons if label in (each.text.strip(), each.get("value")))
    return pressing(button, button.find_parent("form"), path)
