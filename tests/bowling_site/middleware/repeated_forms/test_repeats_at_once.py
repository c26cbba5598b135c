"""On the real server, where a repeat arrives while the first request is still at work."""

import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.conftest import PASSWORD


def sign_up_form(browser, name):
    browser.get("/accounts/signup/")
    return {"username": name, "password1": PASSWORD, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}


def test_of_four_sign_ups_at_once_all_get_the_one_session(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as browser:
        form = sign_up_form(browser, "hasty")
        requests = [browser.build_request("POST", "/accounts/signup/", data=form) for _ in range(4)]
        with ThreadPoolExecutor(4) as threads:
            answers = list(threads.map(browser.send, requests))
    assert [answer.status_code for answer in answers] == [302] * 4
    assert len({answer.cookies["sessionid"] for answer in answers}) == 1


def test_a_repeat_gets_the_answer_on_which_the_browser_hung_up(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as browser:
        form = sign_up_form(browser, "impatient")
        first = browser.build_request("POST", "/accounts/signup/", data=form)
        headers = "".join(f"{name}: {value}\r\n" for name, value in first.headers.items())
        with closing(sqlite3.connect(site.folder / "second-arrow.sqlite3", timeout=30)) as database:
            # While this lock is held, the view cannot finish.
            database.execute("BEGIN IMMEDIATE")
            with socket.create_connection(("127.0.0.1", site.port)) as line:
                line.sendall(f"POST /accounts/signup/ HTTP/1.1\r\n{headers}\r\n".encode() + first.content)
                time.sleep(0.5)
            time.sleep(0.2)
        assert browser.post("/accounts/signup/", data=form).status_code == 302
        assert "impatient" in browser.get("/account/").text
