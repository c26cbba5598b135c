"""The manual's links lead somewhere, and the files that it names exist."""

import re
from pathlib import Path

import pytest

from tests.support.markdown import github_anchor

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("benchmarks/*.md")])
SOURCE_PATH = r"`((?:benchmarks|bin|bowling_site|deploy|games|leagues|physics|templates|tests)/[\w./-]*)`"
MADE_BY_THE_READER = {"deploy/tls/"}

pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {github_anchor(heading) for heading in headings}


def is_broken(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return not target.exists() or (anchor and anchor not in anchors_of(target))


def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text())
    assert [link for link in links if is_broken(page, link)] == []


def test_every_file_that_is_named_exists(page):
    named = set(re.findall(SOURCE_PATH, page.read_text())) - MADE_BY_THE_READER
    assert [path for path in named if not (ROOT / path).exists()] == []
