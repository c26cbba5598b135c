import re
from pathlib import Path

import pytest
from django.conf import settings

from tests.bowling_site.help.manual import PAGES, anchors, prose, targets

ROOT = Path(__file__).parents[3]


def text_of(*patterns):
    """The files of the source that match, on one line."""
    texts = (path.read_text(encoding="utf-8") for pattern in patterns for path in ROOT.glob(pattern))
    return " ".join(word for text in texts for word in text.split())


def exists(target):
    name, _, anchor = target.partition("#")
    return (settings.HELP_DIR / name).is_file() and (not anchor or anchor in anchors(name))


@pytest.mark.parametrize("page", PAGES)
def test_every_link_and_picture_leads_somewhere_in_the_help(page):
    wanted = [page + target if target.startswith("#") else target for target in targets(page)]
    assert [target for target in wanted if ".." in target or not exists(target)] == []


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target in targets(page)}
    assert {f"images/{path.name}" for path in (settings.HELP_DIR / "images").iterdir()} <= shown


def test_every_help_link_in_a_template_leads_to_a_page_and_its_anchor():
    templates = text_of("templates/**/*.html")
    topics = re.findall(r'"help_link.html" with topic="([\w-]+)(#[\w-]+)?"', templates)
    assert 0 < len(topics) == templates.count('"help_link.html"')
    assert [page + anchor for page, anchor in topics if not exists(f"{page}.md{anchor}")] == []


def test_every_label_that_the_help_quotes_is_one_of_the_sites():
    """The help keeps bold type for the words on a button, a link, a field or a heading."""
    source = text_of("templates/**/*.html", "bowling_site/**/*.py", "games/**/*.py", "leagues/**/*.py")
    messages = re.findall(r"""(?:translate |_\( ?|gettext\( ?)(["'])(.+?)\1""", source)
    labels = {message.rstrip(".").capitalize() for _quote, message in messages}
    quoted = [(page, label) for page in PAGES for label in re.findall(r"\*\*(.+?)\*\*", prose(page))]
    gone = [f"{page}: {label}" for page, label in quoted if label.rstrip(".").capitalize() not in labels]
    assert quoted
    assert not gone, "\n".join(["The site no longer has these labels.", *gone])
