"""Every word that a template shows is marked for translation, and `makemessages` can read Python's marks."""

import ast
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.template.base import Lexer, TokenType

ROOT = Path(__file__).parent.parent
TEMPLATES = ROOT / "templates"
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


def unextractable_lines(source):
    """Find marked texts that xgettext skips, in an f-string, or misreads, for a Unicode escape."""
    nodes = list(ast.walk(ast.parse(source)))
    in_f_strings = {each for node in nodes if isinstance(node, ast.JoinedStr) for each in ast.walk(node)}
    lines = source.splitlines()
    for node in nodes:
        if isinstance(node, ast.Call) and re.fullmatch(r"_|\w*gettext\w*", getattr(node.func, "id", "")):
            has_text = any(isinstance(argument, ast.Constant) for argument in node.args)
            written = "".join(lines[node.lineno - 1 : node.end_lineno])
            if has_text and (node in in_f_strings or re.search(r"\\[NuU]", written)):
                yield node.lineno


def test_unextractable_text_is_found():
    source = ['_("Strike")', "f\"{_('Spare')}!\"", 'f"{_(name)}!"', r'gettext("9 \N{MINUS SIGN} 1")']
    assert sorted(unextractable_lines("\n".join(source))) == [2, 4]


def test_makemessages_can_read_every_text_that_python_marks():
    paths = [path for top in ("bowling_site", "games", "leagues") for path in (ROOT / top).rglob("*.py")]
    sources = {path: source for path in paths if "gettext" in (source := path.read_text())}
    assert sources
    assert [(path, line) for path, source in sources.items() for line in unextractable_lines(source)] == []
