"""Bodies that are over the limit, sent to the real server with no proxy in front."""

import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPResponse

import httpx
import pytest

KB, MB = 1024, 1024 * 1024
SHEET = "/leagues/any/import/upload"


def memory_bytes(site):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(site.process.pid)])) * KB


def answer_to_unfinished(site, path, header, body=b""):
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{header}\r\n\r\n".encode() + body)
        answer = HTTPResponse(connection)
        answer.begin()
        return answer.status, answer.read().decode()


def post(site, path, content, **headers):
    return httpx.post(site.url + path, content=content, headers=headers, trust_env=False, timeout=60)


@pytest.mark.parametrize("also", ["", "\r\nExpect: 100-continue", "\r\nUpgrade: websocket"])
def test_a_stated_length_over_the_limit_is_refused_before_any_body_is_sent(site, also):
    status, text = answer_to_unfinished(site, "/api/v1/tables", f"Content-Length: {400 * MB}{also}")
    assert (status, json.loads(text)["code"]) == (413, "too_big")


@pytest.mark.parametrize(("path", "limit_kb"), [("/accounts/login/", 64), (f"{SHEET}?week=1", 2048 + 64)])
def test_a_body_of_no_stated_length_is_refused_one_byte_past_the_limit(site, path, limit_kb):
    chunk = b"%x\r\n" % (400 * MB) + b"x" * (limit_kb * KB + 1)
    status, text = answer_to_unfinished(site, path, "Transfer-Encoding: chunked", chunk)
    assert (status, f"The limit is {limit_kb} KB." in text) == (413, True)


@pytest.mark.parametrize("stated", [{}, {"Content-Length": str(400 * MB)}])
def test_a_caller_who_sends_all_400_mb_gets_the_answer_and_costs_no_memory(site, stated):
    post(site, "/api/v1/tables", b"x" * MB)
    before = peak = memory_bytes(site)
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(post, site, "/api/v1/tables", (b"x" * MB for _ in range(400)), **stated)
        while wait([sending], timeout=0.05).not_done:
            peak = max(peak, memory_bytes(site))
    answer = sending.result()
    assert (answer.status_code, answer.json()["code"]) == (413, "too_big")
    assert max(peak, memory_bytes(site)) - before < 40 * MB


def test_a_body_at_the_limit_is_read_whole_with_or_without_a_stated_length(site):
    token = {"Authorization": f"Bearer {site.add_player('wordy')}"}
    body = b'{"seats": 1}'.rjust(64 * KB)
    for content in (body, iter([body[:KB], body[KB:]])):
        assert len(post(site, "/api/v1/tables", content, **token).json()["seats"]) == 1
    assert post(site, "/api/v1/tables", iter([b" " + body]), **token).status_code == 413
