"""Reads the help's Markdown as GitHub does, without the site's own rendering."""

import re

from django.conf import settings

from tests.support.markdown import github_anchor

PAGES = {path.name: path.read_text(encoding="utf-8") for path in sorted(settings.HELP_DIR.glob("*.md"))}


def anchors(page):
    headings = re.findall(r"^##+ (.+)$", PAGES[page], re.MULTILINE)
    return [github_anchor(heading) for heading in headings]


def targets(page):
    """Where each of the page's links and pictures leads."""
    return re.findall(r"\]\((.+?)\)", PAGES[page])


def prose(page):
    """The page on one line."""
    return " ".join(PAGES[page].split())


def table(page, first_heading):
    """The rows of the table whose first column has that heading, as lists of text, headings first."""
    [lines] = re.findall(rf"(?<=\n\n)\| {first_heading} \|.*?\n(?!\|)", PAGES[page], re.DOTALL)
    headings, _rule, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines.splitlines())
    return [headings, *rows]
