"""The rules for the names of companions, who bowl on the host's phone and have no account."""

import unicodedata
from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.core.characters import JOINERS, has_controls, is_visible
from games.core.errors import Invalid
from games.players.names import MAX_NAME_LENGTH, is_like_a_bots_name


def clean_names(typed: Sequence[str], host_name: str) -> list[str]:
    """Tidy the names that a host typed, or raise `Invalid` for the first one that cannot go on a card."""
    names = [_clean_name(name) for name in typed]
    taken = {_folded(host_name)}
    for name in names:
        if _folded(name) in taken:
            raise _bad_name(_("Two bowlers are called %s. Add an initial to tell them apart.") % name)
        taken.add(_folded(name))
    return names


def _clean_name(typed: str) -> str:
    if has_controls(typed.strip()):
        raise _bad_name(_("A name cannot have line breaks or other control characters. Type it again."))
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not is_visible(name) or len(name) > MAX_NAME_LENGTH:
        raise _bad_name(_("A name has 1 to %d characters.") % MAX_NAME_LENGTH)
    if is_like_a_bots_name(_folded(name)):
        raise _bad_name(_("%s is too like a bot's name. Pick another.") % name)
    return name


def _folded(name: str) -> str:
    """Leave out what does not tell two names apart on a card, such as letter case and width."""
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in JOINERS)


def _bad_name(detail: str) -> Invalid:
    return Invalid("bad_table", detail, field="companions")
