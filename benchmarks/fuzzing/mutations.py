"""Damages a good sample slightly, so that a reader gets well into it before it meets the damage."""

import io
import json
import zipfile
from random import Random
from typing import Any

AWKWARD_TEXT = [
    *"\0\n\r\t\"',;|/-.:=X F S⑧⑩²½٣\uff10İß\u202e\ufeff🎳",
    *["", "0", "-1", "10", "300", "1e9", "1.5E+02", "NaN", "9" * 30, "9" * 5000, "total " * 40, "#REF!"],
    *["Week 0", "Game 999", "0000-00-00", "31/02/2027", "9999-12-31", "Bowler", "Date", "i168", "XFD1048576"],
]
AWKWARD_VALUES: list[Any] = [
    *[None, True, 0, -1, 1, 2, 11, 2**31, 2**63, 10**400, 0.5, 1e308, float("nan"), float("inf")],
    *["", "\0", "\ud800", "end-ball", "x" * 5000, [], [[]], [1, 1], {}, {"pile": 0, "pins": []}],
    *["waiting", "playing", "finished", "void", "resigned", "timed_out", "candlepin", "five-pin", "sport"],
]


def spoil_bytes(sample: bytes, dice: Random) -> bytes:
    spoilt = bytearray(sample)
    for _ in range(dice.choice([1, 1, 2, 3, 8])):
        start = dice.randint(0, len(spoilt))
        end = start + dice.choice([0, 1, 1, 2, 5, 40])
        elsewhere = dice.randint(0, len(spoilt))
        spoilt[start:end] = dice.choice(
            [
                b"",
                dice.randbytes(end - start),
                dice.choice(AWKWARD_TEXT).encode(),
                dice.choice(AWKWARD_TEXT).encode() * dice.choice([1, 2, 50]),
                spoilt[elsewhere : elsewhere + end - start],
                spoilt[start:end] * dice.choice([2, 3, 300]),
            ]
        )
    return bytes(spoilt)


def spoil_json(sample: bytes, dice: Random) -> bytes:
    """Change, drop or repeat one value. One time in ten, damage the raw bytes instead."""
    if dice.random() < 0.1:
        return spoil_bytes(sample, dice)
    document = holder = json.loads(sample)
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and dice.random() < 0.85):
            break
        holder = holder[key]
    if dice.random() < 0.1:
        del holder[key]
    elif isinstance(holder[key], list) and dice.random() < 0.5:
        holder[key] *= dice.choice([2, 200])
    else:
        holder[key] = dice.choice(AWKWARD_VALUES)
    return json.dumps(document).encode()


def spoil_workbook(sample: bytes, dice: Random) -> bytes:
    """Damage the file, the zip directory at its end, or one of the parts inside it."""
    if not sample.startswith(b"PK"):
        return spoil_bytes(sample, dice)
    if dice.random() < 0.6:
        spoilt = bytearray(sample)
        for _ in range(dice.choice([1, 4, 16])):
            spoilt[dice.randrange(sample.index(b"PK\1\2"), len(sample))] = dice.randrange(256)
        return bytes(spoilt)
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(sample)) as source, zipfile.ZipFile(packed, "w") as copy:
        (chosen,) = dice.choices(source.infolist(), [part.file_size for part in source.infolist()])
        for part in source.infolist():
            content = source.read(part)
            copy.writestr(
                zipfile.ZipInfo(part.filename), spoil_bytes(content, dice) if part is chosen else content
            )
    return packed.getvalue()
