"""Turns a page of the manual into HTML. The Markdown is written to work on GitHub too."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from django.templatetags.static import static
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token
from PIL import Image

INDEX = "README"
# bin/screenshots takes each picture at twice the size at which it is shown.
PICTURE_SCALE = 2
# A path on this site, such as `/guide`, is written as code, since a link to it would break on GitHub.
SITE_PATH = re.compile(r"<code>(/[a-z/]+)</code>")


class HelpPage(NamedTuple):
    title: str
    # The title of each section, by its anchor.
    contents: dict[str, str]
    html: str


@cache
def render_page(path: Path) -> HelpPage:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(path.read_text(encoding="utf-8"))
    contents = {}
    for opening, text in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrs["id"] = anchor = slugify(text.content)
            if opening.tag == "h2":
                contents[anchor] = text.content
        for child in text.children or ():
            _point_at_site(child, path.parent)
    _opening, title, _closing, *body = tokens
    html = markdown.renderer.render(body, markdown.options, {})
    return HelpPage(title.content, contents, SITE_PATH.sub(r'<a href="\1">\1</a>', html))


def _point_at_site(token: Token, folder: Path) -> None:
    """Replace a file's name with its URL. A picture gets its size, so that no anchor moves as it loads."""
    if token.type == "link_open":
        token.attrs["href"] = str(token.attrs["href"]).replace(".md", "")
    elif token.type == "image":
        name = str(token.attrs["src"])
        with Image.open(folder / name) as picture:
            width, height = (side // PICTURE_SCALE for side in picture.size)
        token.attrs |= {"src": static(f"help/{name}"), "width": width, "height": height}
