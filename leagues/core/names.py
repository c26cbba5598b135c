"""Compares the names that people type with those of a league's bowlers and teams."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

ACCENTS_AND_PUNCTUATION = re.compile(r"[\u0300-\u036f\u2010-\u201f.,'`-]")
SHORTLIST = 10


@lru_cache(maxsize=1024)
def normalize_name(name: str) -> str:
    """Ignore case, accents and “last, first” order, so that “PEÑA, José” matches “Jose Pena”."""
    last, _comma, first = name.partition(",")
    letters = unicodedata.normalize("NFKD", f"{first} {last}".casefold())
    return " ".join(ACCENTS_AND_PUNCTUATION.sub("", letters).split()) or name


def ids_by_name(names: dict[int, str]) -> dict[str, list[int]]:
    ids = defaultdict(list)
    for key, name in names.items():
        ids[normalize_name(name)].append(key)
    return dict(ids)


def closest_names(name: str, names: Iterable[str], count: int, min_likeness: float) -> list[str]:
    """List the names most like this one, best first.

    difflib is too slow to compare a whole file with a whole league, so it sees only a shortlist.
    """
    own = _letter_pairs(name)
    shortlist = nlargest(SHORTLIST, names, key=lambda other: -len(own ^ _letter_pairs(other)))
    return get_close_matches(name, shortlist, count, min_likeness)


@lru_cache(maxsize=1024)
def _letter_pairs(name: str) -> frozenset[str]:
    return frozenset(map("".join, pairwise(f" {name} ")))
