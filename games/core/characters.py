"""Which characters a typed name may have, so that it shows, and stays on its own line."""

import unicodedata

# Unicode's controls, invisible formatting, halves of characters, and line and paragraph breaks.
CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# These two are invisible formatting too, but Persian, the scripts of India and many emoji need them.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Letters, numbers, punctuation, symbols, and characters that are newer than this Python.
VISIBLE_CATEGORIES = ("L", "N", "P", "S", "Cn")


def has_controls(name: str) -> bool:
    return any(unicodedata.category(c) in CONTROL_CATEGORIES and c not in JOINERS for c in name)


def is_visible(name: str) -> bool:
    return any(unicodedata.category(c).startswith(VISIBLE_CATEGORIES) for c in name)
