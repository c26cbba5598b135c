"""Every word that a template shows is marked for translation."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.template.base import Lexer, TokenType

TEMPLATES = Path(__file__).parent.parent / "templates"
SPOKEN_ATTRIBUTES = ("alt", "aria-label", "aria-description", "placeholder", "title")
WORD = re.compile(r"[A-Za-z]{2,}")
PROPER_NAMES = re.compile("Second Arrow|CSV|Excel|JSON")


def unmarked_markup(source):
    """What the template writes by itself, outside its tags, variables and translated blocks."""
    is_marked = False
    for token in Lexer(source).tokenize():
        if token.token_type is TokenType.BLOCK:
            tag = token.contents.split()[0]
            is_marked = tag in ("blocktranslate", "comment") or (is_marked and not tag.startswith("end"))
        yield token.contents if token.token_type is TokenType.TEXT and not is_marked else " "


def unmarked_text(source):
    # This block holds CSS classes.
    source = re.sub(r"\{% block body_class %\}[^{]*", "", source)
    page = BeautifulSoup(f"<div>{''.join(unmarked_markup(source))}</div>", "html.parser")
    for element in page.find_all(["code", "script", "style"]):
        element.clear()
    texts = [text for text in page.find_all(string=True) if not text.PREFIX]
    texts += [element[name] for name in SPOKEN_ATTRIBUTES for element in page.find_all(attrs={name: True})]
    return [" ".join(text.split()) for text in texts if WORD.search(PROPER_NAMES.sub("", text))]


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("<p>Your turn, {{ name }}</p>", ["Your turn,"]),
        ('<template><img alt="A pin" class="pin"></template>', ["A pin"]),
        ("<template><b>{% if won %}You won{% endif %}</b></template>", ["You won"]),
        ("{% blocktranslate count n=n %}One{% plural %}Many{% endblocktranslate %} pins", ["pins"]),
        ('<!DOCTYPE html><p title="{% translate "Strike" %}">X {# a note #}<code>serve</code></p>', []),
    ],
)
def test_unmarked_text_is_found(source, found):
    assert unmarked_text(source) == found


def test_no_template_has_unmarked_text():
    found = {
        str(path.relative_to(TEMPLATES)): unmarked_text(path.read_text()) for path in TEMPLATES.rglob("*.*")
    }
    assert "base.html" in found
    assert {name: texts for name, texts in found.items() if texts} == {}
