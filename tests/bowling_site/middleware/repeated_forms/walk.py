"""Follows the links that a visitor is shown, and sends every form on the way again and again."""

import re
from collections import Counter, deque
from contextlib import contextmanager
from copy import copy
from datetime import timedelta
from urllib.parse import urldefrag, urljoin, urlsplit

from django.core import mail
from django.core.cache import caches
from django.db import connection, transaction
from django.urls import Resolver404, resolve
from django.utils import timezone

from tests.bowling_site.middleware.repeated_forms.pages import (
    BUTTONS,
    controls,
    copy_of,
    parsed,
    posts,
    pressing,
)

PAGES_OF_A_KIND = 3


def marked(source, name):
    """A template's source, in which each form says where it was written."""

    def mark(found):
        line = source.count("\n", 0, found.start()) + 1
        return f'<form data-written="{name}:{line}"'

    return re.sub(r"<form\b", mark, source)


class Walk:
    """`answers` has what to type in an empty field, by its name, where any word or number will not do.
    `answers_at` has more for the forms of one route, and these replace what the page offers.

    Afterwards `written` has each form that was seen, and the other three name presses of their buttons.
    """

    def __init__(self, answers, answers_at):
        self.answers, self.answers_at = answers, answers_at
        self.visits = Counter()
        self.written, self.acted, self.acted_again = set(), set(), set()
        self.complaints = {}

    @property
    def never_acted(self):
        return {name: said for name, said in self.complaints.items() if name not in self.acted}

    def tour(self, browser, *starts):
        waiting, seen = deque(starts), set(starts)
        while waiting:
            path = waiting.popleft()
            self.visits[kind := kind_of_page(path)] += 1
            if path not in starts and self.visits[kind] > PAGES_OF_A_KIND:
                continue
            links = (urldefrag(urljoin(path, link)).url for link in self.try_page(browser, path))
            new = [link for link in dict.fromkeys(links) if link not in seen]
            seen.update(new)
            waiting.extend(filter(kind_of_page, new))

    def try_page(self, browser, path):
        """Press whatever on it has not yet acted, and return its links."""
        response = browser.get(path)
        if not is_page(response):
            return [response["Location"]] if response.has_header("Location") else []
        page = parsed(response)
        presses = self.presses_on(page, path)
        for name, (sending, form) in presses.items():
            if name not in self.acted:
                self.press(browser, name, sending, form, set(presses))
        return [each.get("href") or each["hx-get"] for each in page.select("a[href], [hx-get]")]

    def presses_on(self, page, path):
        forms = list(filter(posts, page.select("form")))
        self.written.update(form["data-written"] for form in forms)
        return {
            f"{route_of(sending.path)}: {label} ({form['data-written']})": (sending, form)
            for form in reversed(forms)
            for label, sending in self.sendings(form, path)
        }

    def press(self, browser, name, sending, form, known):
        """Whether it acted, at once or after a question. `known` has the presses of the pages so far."""
        with undone():
            first, deaf = copy_of(browser), copy_of(browser)
            before = everything()
            answer = sending.by(first)
            once = everything()
            has_acted = once != before or answer.has_header("Content-Disposition")
            if has_acted:
                repeats = [gist(sending.by(again)) for again in (deaf, first)]
                if (repeats, everything()) != ([gist(answer)] * 2, once):
                    self.acted_again.add(name)
            elif is_page(answer):
                offered = self.presses_on(next_step(answer, form), sending.path)
                next_steps = sorted(set(offered) - known)
                acted = [self.press(first, step, *offered[step], known | set(offered)) for step in next_steps]
                has_acted = any(acted)
        if has_acted:
            self.acted.add(name)
        else:
            self.complaints[name] = complaints(answer)
        return has_acted

    def sendings(self, form, path):
        for button in form.select(BUTTONS) or [None] * form.has_attr("hx-post"):
            sending = pressing(button, form, path)
            sending = sending.answering(**self.filled_in(form, sending))
            if actions := form.select("select[name=action] option:not([value=''])"):
                rows = [box["value"] for box in form.select("[name=_selected_action]")]
                for action in actions:
                    yield action["value"], sending.answering(action=action["value"], _selected_action=rows)
            else:
                # A button's words may hold a bowler's name, and its value a row's number.
                label = button and (re.sub(r"\d+", "N", button.get("value", "")) or button.get("name"))
                yield label or "send", sending

    def filled_in(self, form, sending):
        filled, own = {}, self.answers_at.get(route_of(sending.path), {})
        for control in controls(form):
            name = control["name"]
            # Django's hidden copy of what a field first showed takes no answer.
            unprefixed = name if name.startswith("initial-") else name.split("-")[-1]
            if unprefixed in own:
                filled[name] = own[unprefixed]
            elif any(sending.fields[name]):
                continue
            elif unprefixed in self.answers:
                filled[name] = self.answers[unprefixed]
            elif control.has_attr("required"):
                filled[name] = any_answer(control)
        return filled


def any_answer(control):
    if control.name == "select":
        return control.select("option")[-1]["value"]
    in_three_days = timezone.now().date() + timedelta(days=3)
    typed = {"number": "1", "date": in_three_days.isoformat(), "checkbox": "on", "email": "new@club.example"}
    return control.get("value") or typed.get(control.get("type"), "Something")


def next_step(answer, form):
    """The page that the answer leads to: htmx puts it inside the form that was sent."""
    if not form.has_attr("hx-post"):
        return parsed(answer)
    page = parsed(answer)
    whole = page.new_tag("form", attrs=form.attrs)
    whole.extend([*(copy(each) for each in controls(form)), *list(page.children)])
    page.append(whole)
    return page


def route_of(path):
    return "/" + resolve(urlsplit(path).path).route


def kind_of_page(path):
    """None for a link that leaves the site's pages. Each league counts apart, since their pages differ."""
    if not path.startswith("/") or path.startswith(("//", "/api/", "/static/")):
        return None
    try:
        found = resolve(urlsplit(path).path)
    except Resolver404:
        return None
    return found.route, found.kwargs.get("league_id")


def is_page(response):
    return response.status_code == 200 and response["Content-Type"].startswith("text/html")


def gist(response):
    return response.status_code, response.get("Location"), response.content


def complaints(response):
    said = parsed(response).select(".errorlist, .error, [role=alert], h1 + p")
    return [response.status_code, *(" ".join(each.text.split()) for each in said)]


def everything():
    """Every row of the database, and the mail that has gone out."""
    rows = {"mail": len(mail.outbox)}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            if table not in ("auth_permission", "django_content_type", "django_migrations"):
                cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
                rows[table] = sorted(map(repr, cursor.fetchall()))
    return rows


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    for cache in caches.all():
        cache.clear()
