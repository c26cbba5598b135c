"""The site works on iOS 16.0. No such browser runs here, so this reads the sources for what it lacks."""

import re

import pytest

from tests.support.rig.processes import ROOT

# With the version of Safari from which each can be relied on.
TOO_NEW = {
    ".css": {
        r"color-mix\(": "16.2",
        r"\dr?lh\b": "16.4",
        r"@media[^{]*[<>]": "16.4",
        r"@property": "16.4",
        r":user-(in)?valid": "16.5",
        r":popover-open": "17.0",
        r"@scope": "17.4",
        r"light-dark\(|@starting-style|text-wrap": "17.5",
    },
    ".js": {
        r"AbortSignal\.timeout|userActivation|OffscreenCanvas|Array\.fromAsync|\(\?<[=!]": "16.4",
        r"(show|hide|toggle)Popover|URL\.canParse": "17.0",
        r"\.groupBy\(|withResolvers|checkVisibility|AbortSignal\.any": "17.4",
        r"\.(keys|values|entries)\(\)\.(map|filter|some|every|find|toArray)\(": "18.4",
    },
    ".html": {r"importmap": "16.4", r"\bpopover|<search": "17.0"},
}


def sources(ending):
    folders = "bowling_site", "games", "leagues", "templates"
    files = [file for folder in folders for file in (ROOT / folder).rglob(f"*{ending}")]
    assert files
    return {str(file.relative_to(ROOT)): file.read_text() for file in files}


def is_nested(style):
    """Whether a block opens inside a style rule, and not merely inside an @-rule."""
    open_rules = []
    for before, brace in re.findall(r"([^{}]*)([{}])", re.sub(r"/\*.*?\*/", "", style, flags=re.DOTALL)):
        if brace == "}":
            open_rules.pop()
        elif any(open_rules):
            return True
        else:
            open_rules.append(not before.strip().startswith("@"))
    return False


@pytest.mark.parametrize("ending", TOO_NEW)
def test_nothing_newer_than_ios_16_is_used(ending):
    found = [
        f"{name}: {used[0]} needs Safari {version}"
        for name, text in sources(ending).items()
        for pattern, version in TOO_NEW[ending].items()
        if (used := re.search(pattern, text))
    ]
    assert found == []


def test_no_stylesheet_is_nested():
    assert is_nested(".card { color: red; h2 { margin: 0; } }")
    assert is_nested(".card { @media print { color: red; } }")
    assert [name for name, style in sources(".css").items() if is_nested(style)] == []
