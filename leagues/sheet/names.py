"""Shortens bowlers' names for a public sheet."""

import re
import unicodedata

# What follows a name, or stands beside it, without being part of it: "(captain)", "[sub]", "- left in May".
NOTE = re.compile(r"\([^)]*\)?|\[[^]]*]?|\s[-\N{EN DASH}\N{EM DASH}]\s.*")
SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}


def shorten_name(name: str) -> str:
    """Maria de Souza becomes Maria S., and so do "Souza, Maria" and "Maria Souza (captain)"."""
    name = unicodedata.normalize("NFC", name)
    first, _comma, rest = (NOTE.sub(" ", name).strip() or name).partition(",")
    before, after = _words(first), _words(rest)
    is_note = len(before) > 1 and rest.islower() and not first.islower()
    words = before if is_note else [*after, *before]
    if len(words) < 2:
        return words[0] if words else name
    family = next((word for word in reversed(words[1:]) if any(map(str.isalpha, word))), words[-1])
    return f"{words[0]} {next(filter(str.isalnum, family))}."


def _words(text: str) -> list[str]:
    return [
        word
        for word in text.split()
        if any(map(str.isalnum, word)) and word.strip(".,").lower() not in SUFFIXES
    ]
