import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pausing import pause_before_each_click
from tests.support.one_process_site import OneProcessSite

# A whole ball plays out between a click and what it leads to.
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    site = OneProcessSite.migrated(tmp_path_factory.mktemp("site"))
    site.environment["DJANGO_SETTINGS_MODULE"] = "tests.browser.settings"
    with site:
        yield site


@pytest.fixture(scope="session")
def browser():
    """The Chromium on PATH, in which `club.test` is this machine under a name that is not localhost.

    Its headless shell is the same engine with no windows to build, and takes a third less processor time.
    """
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=[
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP club.test 127.0.0.1",
            ],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def visitor(browser):
    """Opens a page with cookies of its own. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def visit(width=1280, height=800, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        context.on("weberror", lambda raised: faults.append(raised.error.stack or raised.error.message))
        context.on("console", note_breach)
        pause_before_each_click(context)
        contexts.append(context)
        return context.new_page()

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
