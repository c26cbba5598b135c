import re
import tomllib

import pytest

from bowling_site.settings.environment import site_url
from tests.support.rig.processes import ROOT


def test_the_image_is_given_every_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    setuptools = project["tool"]["setuptools"]
    folders = {setuptools["package-dir"].get(name, name) for name in setuptools["packages"]}
    allowed = {*(ROOT / ".dockerignore").read_text().split()}
    assert {f"!{folder}" for folder in folders} <= allowed


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://club.test:443/", "https://club.test"),
        ("http://club.test:80", "http://club.test"),
        ("http://club.test:443", "http://club.test:443"),
        ("http://club.test:8080", "http://club.test:8080"),
    ],
)
def test_the_sites_address_is_written_as_a_browser_writes_its_origin(monkeypatch, given, origin):
    monkeypatch.setenv("SITE_URL", given)
    assert site_url() == origin


def test_the_apis_description_counts_towards_the_allowance(client, settings, time_machine):
    time_machine.move_to(1_000_000, tick=False)
    settings.REQUESTS_A_MINUTE = 1
    assert client.get("/api/v1/openapi.json").status_code == 200
    assert client.get("/api/v1/openapi.json").json()["code"] == "too_many_requests"


def test_the_workflow_checks_out_with_an_action_that_runs_on_node_24():
    """GitHub has retired Node 20, on which the action ran until its version 5."""
    (version,) = re.findall(r"actions/checkout@v(\d+)", (ROOT / ".github/workflows/ci.yml").read_text())
    assert int(version) >= 5
