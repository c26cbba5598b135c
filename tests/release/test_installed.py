import json
import re
import subprocess
from itertools import count

import httpx
import pytest

from games.releases.mapping import Release
from tests.games.tables.lines import some_pins
from tests.support.remote import RemotePlayer
from tests.support.rig.processes import eventually

ONLY_FOR_BUILDING = ("physics/core/*", "tsconfig.json")
A_LITTLE_WIDE = Release(lean_deg=-7, pace=0.21, bend_deg=5)


@pytest.fixture
def browser(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30) as client:
        yield client


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_every_file_that_the_site_runs_on_is_installed(source, environment):
    packages = next(environment.glob("lib/*/site-packages"))
    homes = {name: name for name in ("bowling_site", "games", "leagues", "physics")}
    homes |= {"templates": "bowling_site/templates", "docs/help": "bowling_site/help_pages"}
    for folder, home in homes.items():
        missing = [source / folder / path for path in files_in(source / folder) - files_in(packages / home)]
        assert [path for path in missing if not any(map(path.match, ONLY_FOR_BUILDING))] == []


@pytest.mark.parametrize("path", ["/", "/accounts/signup/", "/admin/login/", "/help/first-game"])
def test_a_page_comes_with_its_styles_and_scripts(browser, path):
    page = browser.get(path, follow_redirects=True).raise_for_status().text
    files = [browser.get(url).raise_for_status() for url in re.findall(r'="(/static/[^"]+)"', page)]
    assert any(file.headers["Content-Type"].startswith("text/css") and "{" in file.text for file in files)


def test_a_whole_game_by_hand_against_a_bot_leaves_a_log_that_verifies(site):
    ann, balls = RemotePlayer(site.url, site.add_player("ann")), count()
    table = ann.open(bots=[1], lane="house", by_hand=True)
    while (state := eventually(lambda: (now := ann.state(table))["turn"] in (0, None) and now))["turn"] == 0:
        ann.bowl(table, some_pins(next(balls)), release=A_LITTLE_WIDE).raise_for_status()
    assert [len(seat["frames"]) for seat in state["seats"]] == [10, 10]
    log = ann.log(table)
    throws = [roll for roll in log["rolls"] if roll["seat"] == 0]
    assert all(roll["release"] == A_LITTLE_WIDE.as_json() for roll in throws)
    assert all(roll["delivery"]["target"] > roll["meant"]["target"] for roll in throws)
    command, text = [*site.program, "verify-rolls", "-"], json.dumps(log)
    verdict = subprocess.check_output(command, input=text, env=site.environment, cwd=site.folder, text=True)
    assert re.search(r"verified: \d+ rolls, finished", verdict)


def test_the_data_is_kept_in_the_users_data_directory(site):
    # By now the site may have backed itself up, inside the same folder.
    (database,) = site.folder.rglob("second-arrow/*.sqlite3")
    data_directories = (site.folder / ".local/share", site.folder / "Library/Application Support")
    assert database.parent in [directory / "second-arrow" for directory in data_directories]


def test_advice_names_the_installed_command(site, browser):
    assert "second-arrow manage make_admin NAME" in site.process.stdout.readline()
    assert "second-arrow manage reset_link NAME" in browser.get("/accounts/password/reset/").text
