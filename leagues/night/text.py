"""Checks what people type for others to read."""

import unicodedata

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.rosters.identity import MAX_NAME_LENGTH


def clean_name(name: str) -> str:
    return one_line(name, MAX_NAME_LENGTH, "new_name")


def one_line(text: str, max_length: int, field: str) -> str:
    return checked_text(" ".join(text.split()), max_length, field)


def checked_text(text: str, max_length: int, field: str) -> str:
    """Drop the control characters, which no spreadsheet or mail can hold, and refuse a text that is long."""
    lines = (line.expandtabs(1) for line in text.splitlines())
    text = "\n".join("".join(c for c in line if unicodedata.category(c) != "Cc") for line in lines).strip()
    if len(text) > max_length:
        problem = _("This has %(length)d characters, and the most is %(most)d.")
        raise Invalid("too_long", problem % {"length": len(text), "most": max_length}, field=field)
    return text
