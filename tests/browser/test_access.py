"""The check of every page's accessibility can fail."""

import pytest

from tests.browser.access import assert_accessible

FAULTY = """<html lang=en><title>Faulty</title>
<style>@media (prefers-color-scheme: dark) { p { color: #222; background: #000 } }</style>
<button></button><p style="width: 400px">Only dim in the dark."""


def test_a_nameless_button_dim_text_and_a_wide_paragraph_are_found(visitor):
    page = visitor()
    page.set_content(FAULTY)
    with pytest.raises(AssertionError) as failure:
        assert_accessible(page)
    for fault in "light: button-name", "dark: color-contrast", "scrolls sideways by 48 px":
        assert fault in str(failure.value)
    assert "light: color-contrast" not in str(failure.value)
