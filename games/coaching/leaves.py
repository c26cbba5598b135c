"""What bowlers call the pins that are left."""

from collections.abc import Iterable

_PINS = 10
_NICKNAMES = {
    "baby split": ("2-7", "3-10"),
    "bedposts": ("7-10",),
    "big four": ("4-6-7-10",),
    "bucket": ("2-4-5-8", "3-5-6-9"),
    "Christmas tree": ("2-7-10", "3-7-10"),
    "Cincinnati": ("7-9", "8-10"),
    "dime store": ("5-7", "5-10"),
    "Greek church": ("4-6-7-8-10", "4-6-7-9-10"),
    "picket fence": ("1-2-4-7", "1-3-6-10"),
    "sleeper": ("1-5", "2-8", "3-9"),
    "sour apple": ("5-7-10",),
    "spread eagle": ("2-3-4-6-7-10",),
    "washout": ("1-2-10", "1-2-4-10", "1-3-7", "1-3-6-7"),
}
_NICKNAME_OF = {leave: name for name, leaves in _NICKNAMES.items() for leave in leaves}


def leave_name(standing: Iterable[int]) -> str:
    """As it reads after "leaving": the 10 pin, the 6-10, the bucket (2-4-5-8)."""
    pins = sorted(standing)
    numbers = "-".join(map(str, pins))
    if not pins:
        return "nothing"
    if len(pins) == _PINS:
        return "the full rack"
    if len(pins) == 1:
        return "the head pin" if pins == [1] else f"the {numbers} pin"
    return f"the {_NICKNAME_OF[numbers]} ({numbers})" if numbers in _NICKNAME_OF else f"the {numbers}"
