import re
import tomllib

import pytest
from django.core.exceptions import ImproperlyConfigured

from bowling_site.settings.environment import site_url, switch, whole_number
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


@pytest.mark.parametrize(("given", "is_on"), [("True", True), ("1", True), ("no", False), ("", False)])
def test_a_switch_takes_the_usual_words(monkeypatch, given, is_on):
    monkeypatch.setenv("INVITE_ONLY", given)
    assert switch("INVITE_ONLY", default=False) is is_on


def test_a_mistyped_setting_is_refused_by_name(monkeypatch):
    monkeypatch.setenv("INVITE_ONLY", "ture")
    monkeypatch.setenv("REQUESTS_A_MINUTE", "6,000")
    with pytest.raises(ImproperlyConfigured, match="INVITE_ONLY must be true or false, not ture"):
        switch("INVITE_ONLY", default=False)
    with pytest.raises(ImproperlyConfigured, match="REQUESTS_A_MINUTE must be a whole number, not 6,000"):
        whole_number("REQUESTS_A_MINUTE", 1)


def test_the_apis_description_counts_towards_the_allowance(client, settings, time_machine):
    time_machine.move_to(1_000_000, tick=False)
    settings.REQUESTS_A_MINUTE = 1
    assert client.get("/api/v1/openapi.json").status_code == 200
    assert client.get("/api/v1/openapi.json").json()["code"] == "too_many_requests"


def test_the_workflow_checks_out_with_an_action_that_runs_on_node_24():
    """GitHub has retired Node 20, on which the action ran until its version 5."""
    (version,) = re.findall(r"actions/checkout@v(\d+)", (ROOT / ".github/workflows/ci.yml").read_text())
    assert int(version) >= 5
