"""A made-up language, for tests that a text can be translated."""

import struct
from contextlib import ExitStack

import pytest
from django.utils import translation

LANGUAGE = "xx"
MO_MAGIC, MO_HEADER_BYTES = 0x950412DE, 28


def compiled(messages):
    """The messages as a .mo file, so that the tests need no `msgfmt`."""
    pairs = sorted({"": "Content-Type: text/plain; charset=UTF-8\n", **messages}.items())
    texts = [text.encode() for column in zip(*pairs, strict=True) for text in column]
    index, offset = b"", MO_HEADER_BYTES + 8 * len(texts)
    for text in texts:
        index += struct.pack("<2I", len(text), offset)
        offset += len(text) + 1
    tables = MO_HEADER_BYTES, MO_HEADER_BYTES + 8 * len(pairs)
    return struct.pack("<7I", MO_MAGIC, 0, len(pairs), *tables, 0, 0) + index + b"\0".join(texts) + b"\0"


@pytest.fixture
def catalogue(settings, tmp_path):
    """`catalogue({english: translated})` activates a language with those messages, until the test ends."""
    with ExitStack() as stack:

        def activate(messages):
            folder = tmp_path / LANGUAGE / "LC_MESSAGES"
            folder.mkdir(parents=True)
            (folder / "django.mo").write_bytes(compiled(messages))
            settings.LOCALE_PATHS = [tmp_path]
            stack.enter_context(translation.override(LANGUAGE))

        yield activate
