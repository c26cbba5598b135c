import re
import unicodedata
from collections import defaultdict

ACCENTS_AND_PUNCTUATION = re.compile(r"[\u0300-\u036f\u2010-\u201f.,'`-]")


def normalize_name(name: str) -> str:
    """The same for “PEÑA, José” as for “Jose Pena”."""
    last, _comma, first = name.partition(",")
    letters = unicodedata.normalize("NFKD", f"{first} {last}".casefold())
    return " ".join(ACCENTS_AND_PUNCTUATION.sub("", letters).split()) or name


def ids_by_name(names: dict[int, str]) -> dict[str, list[int]]:
    ids = defaultdict(list)
    for key, name in names.items():
        ids[normalize_name(name)].append(key)
    return dict(ids)
