"""Translation for the packages that import no Django, such as the rules and the coach.

These functions have the names of Django's, so `makemessages` finds their text. They return English
until `use_translator` is given Django's own, which the site does as it starts.
"""

from gettext import NullTranslations
from types import ModuleType

_translator: NullTranslations | ModuleType = NullTranslations()


def use_translator(translator: NullTranslations | ModuleType) -> None:
    global _translator
    _translator = translator


def gettext(message: str) -> str:
    return _translator.gettext(message)


def gettext_noop(message: str) -> str:
    """Mark a constant for `makemessages`. Pass it to `gettext` where it is used."""
    return message
