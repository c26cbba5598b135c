"""The Procfile's processes behind deploy/nginx.conf, with TLS."""

import asyncio
import json
import os
import signal
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from socket import create_connection

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from games.keys import new_secret
from tests.conftest import PASSWORD
from tests.games.tables.lines import gutter
from tests.support.rig import Process, Services, eventually, free_port
from tests.support.rig.processes import ROOT, plain_environment

ALLOWANCE = 40
FEW_FILES = 64
PROCFILE = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())


class Deployment(ExitStack):
    def start(self):
        self.services = self.enter_context(Services())
        self.folder, self.port, self.plain_port = self.services.folder, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.environment = plain_environment(
            **self.services.settings(self.url),
            REQUESTS_A_MINUTE=str(ALLOWANCE),
            PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        )
        subprocess.run(PROCFILE["release"], shell=True, env=self.environment, cwd=ROOT, check=True)
        ports = [free_port(), free_port()]
        self.webs = [self.line("web", port) for port in ports]
        processes = [*self.webs, self.line("worker"), self.line("beat")]
        for process in [self.enter_context(process) for process in [*processes, self.nginx(ports)]]:
            process.wait_until_ready()
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        self.wait_until_healthy()

    def wait_until_healthy(self):
        """A failure shows the logs, which are deleted with the folder."""
        browser = self.browser()
        try:
            eventually(lambda: browser.get("/healthz").is_success)
        except TimeoutError:
            logs = [(self.folder / f"{name}.log").read_text()[-3000:] for name in ("postgres", "site")]
            pytest.fail("\n".join([browser.get("/healthz").text, *logs]))

    def line(self, name, port=None):
        environment = self.environment | {"PORT": str(port), "BIND": ""}
        command = ["sh", "-c", f"ulimit -Sn {FEW_FILES}; {PROCFILE[name]}"]
        return Process(command, self.folder / "site.log", environment=environment, port=port)

    def nginx(self, web_ports):
        certify = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=scratch"
            " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(certify.split(), cwd=self.folder, check=True, capture_output=True)
        config = (ROOT / "deploy/nginx.conf").read_text()
        spools = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        for shipped, scratch in {
            "server web:8000;": "".join(f"server 127.0.0.1:{port};" for port in web_ports),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/nginx/tls": str(self.folder),
            "/var/log/nginx/access.log": f"{self.folder}/nginx.log",
            "http {": "http {" + "".join(f"{name}_temp_path {self.folder}/{name};" for name in spools),
        }.items():
            assert shipped in config
            config = config.replace(shipped, scratch)
        (path := self.folder / "nginx.conf").write_text(config)
        in_foreground = f"daemon off; master_process off; pid {self.folder}/nginx.pid;"
        command = ["/usr/sbin/nginx", "-e", "stderr", "-c", path, "-g", in_foreground]
        return Process(command, self.folder / "nginx.log", port=self.port)

    def browser(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        return httpx.Client(
            base_url=self.url, transport=transport, headers={"Origin": self.url}, timeout=30, trust_env=False
        )

    def sign_up(self, name):
        browser = self.browser()
        browser.get("/accounts/signup/")
        post(browser, "/accounts/signup/", data={"username": name, "password1": PASSWORD})
        return browser

    def socket(self, browser, table, origin):
        """By asyncio's client, since OpenSSL forbids two threads to use one connection at once.

        The threaded client does. If it reads a session ticket while it writes, its request is never sent.
        """
        cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
        address = f"wss://127.0.0.1:{self.port}/ws/tables/{table}"
        return connect(
            address, ssl=self.tls, origin=origin, additional_headers=cookie, proxy=None, open_timeout=45
        )


@pytest.fixture(scope="module")
def deployed():
    with Deployment() as deployment:
        deployment.start()
        yield deployment


def post(browser, path, **body):
    return browser.post(path, headers={"X-CSRFToken": browser.cookies["csrftoken"]}, **body)


def bowl(browser, table, number):
    ball = {"request_id": str(number), "number": number, "delivery": gutter(number).as_json()}
    return post(browser, f"/api/v1/tables/{table}/rolls", json=ball)


def test_pages_come_over_tls_alone(deployed):
    page = deployed.browser().get("/")
    assert "Your lane is open" in page.text
    assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
    assert deployed.browser().get("/static/site/base.css").is_success
    plain = httpx.get(f"http://127.0.0.1:{deployed.plain_port}/guide", trust_env=False)
    assert plain.headers["Location"] == "https://127.0.0.1/guide"


def test_a_player_signs_in_bowls_and_hears_the_ball_on_a_socket_of_our_own_page(deployed):
    deployed.sign_up("ann")
    ann = deployed.browser()
    ann.get("/accounts/login/")
    post(ann, "/accounts/login/", data={"login": "ann", "password": PASSWORD})
    assert {cookie.name for cookie in ann.cookies.jar if cookie.secure} >= {"sessionid", "csrftoken"}
    table = post(ann, "/api/v1/tables", json={"seats": 1, "private": True}).json()["id"]

    async def bowl_and_hear(origin):
        async with deployed.socket(ann, table, origin) as socket, asyncio.timeout(45):
            roll = bowl(ann, table, 1).json()
            while (message := json.loads(await socket.recv()))["type"] != "roll":
                pass
            assert message["roll"] == roll

    asyncio.run(bowl_and_hear(deployed.url))
    for origin in ("https://elsewhere.test", deployed.url.replace("https", "http"), None):
        with pytest.raises(InvalidStatus, match="403"):
            asyncio.run(bowl_and_hear(origin))


def test_a_bowlers_history_has_its_page_and_may_be_bigger_than_any_other_upload(deployed):
    dee = deployed.sign_up("dee")
    assert dee.get("/scorebook/history").status_code == 200
    rows = "".join(
        f"{year}-{month:02}-15,150,{'n' * 2000}\n" for year in range(1900, 2050) for month in range(1, 13)
    )
    assert len(rows) > 3 * 1024 * 1024
    file = {"spreadsheet": ("log.csv", f"Date,Score,Notes\n{rows}")}
    assert "1800 games to add" in post(dee, "/scorebook/history/import", files=file).text


def test_a_tournaments_spreadsheet_may_be_bigger_than_an_ordinary_request(deployed):
    eve = deployed.sign_up("eve")
    tournament = post(eve, "/api/v1/tournaments", json={"name": "Club", "venue": "alley"}).json()
    rows = "".join(f"Bowler {number},150,{'n' * 30_000}\n" for number in range(50))
    assert len(rows) > 1024 * 1024
    file = {"spreadsheet": ("scores.csv", f"Bowler,Game 1,Notes\n{rows}")}
    assert "Bowler 49, game 1: 150" in post(eve, f"{tournament['url']}/import", files=file).text


def test_a_web_process_holds_more_connections_than_the_open_files_that_it_started_with(deployed):
    port = deployed.webs[0].port
    with ExitStack() as stack:
        for _ in range(2 * FEW_FILES):
            stack.enter_context(create_connection(("127.0.0.1", port), timeout=30))
        page = httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False, timeout=30)
        assert page.json()["database"] == "up"


def test_both_processes_count_a_stranger_by_the_address_that_the_proxy_saw(deployed):
    eventually(lambda: time.time() % 60 < 54)
    stranger = deployed.browser("127.0.0.2")
    answers = [
        stranger.get("/api/v1/tables/x", headers={"X-Forwarded-For": f"192.0.2.{number}"})
        for number in range(ALLOWANCE + 1)
    ]
    assert [answer.status_code for answer in answers] == [404] * ALLOWANCE + [429]
    assert deployed.browser("127.0.0.3").get("/api/v1/tables/x").status_code == 404


def test_a_redis_that_hangs_or_is_gone_stops_no_ball_and_no_sign_up(deployed):
    bob = deployed.sign_up("bob")
    table = post(bob, "/api/v1/tables", json={"seats": 1}).json()["id"]
    deployed.services.redis.send(signal.SIGSTOP)
    try:
        assert bowl(bob, table, 1).is_success
        deployed.services.redis.stop()
        assert bowl(bob, table, 2).is_success
        assert "sessionid" in deployed.sign_up("cyd").cookies
    finally:
        deployed.services.redis.restart()


def test_no_log_shows_a_secret_link_when_requests_fail(deployed):
    key, stranger = new_secret(), deployed.browser("127.0.0.4")
    reset, invitation = f"/accounts/password/reset/key/1-d0zq3k-{key}/", f"/account/invitations/{key}"
    stranger.headers["Referer"] = deployed.url + invitation
    assert stranger.post(reset).status_code == 403
    assert stranger.post(reset, content=b"x" * 1024 * 1025).status_code == 413
    try:
        deployed.services.postgres.stop()
        assert stranger.get(invitation).status_code == 503
        for web in deployed.webs:
            web.stop()
        assert stranger.get(reset).status_code == 502
        nginx_log = deployed.folder / "nginx.log"
        eventually(lambda: " 502 GET upstream=127.0.0.1" in nginx_log.read_text())
    finally:
        for process in deployed.services.postgres, *deployed.webs:
            process.start()
        deployed.wait_until_healthy()
    logs = nginx_log.read_text() + (deployed.folder / "site.log").read_text()
    assert "Service Unavailable: /account/invitations/[hidden]" in logs
    assert key not in logs
