"""From a file's bytes to rows of text, within the limits."""

import csv
import io
import json
import subprocess
import sys
import unicodedata
import zipfile
from itertools import islice
from pathlib import Path

import clevercsv
from bs4 import UnicodeDammit

from games.core.spreadsheets.formulas import unguarded
from leagues.importing.reader import limits
from leagues.importing.reader.errors import UnreadableFile

Tabs = dict[str, list[list[str]]]

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
SNIFFED_CHARACTERS = 4096
# zipfile lets the others out of a directory with an impossible version, name or offset.
DAMAGED_ZIP = (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError)
# Unseen, but part of the spelling of emoji and of some scripts.
JOINERS = "\u200c\u200d"
NOT_TEXT = "This is not a sheet that can be read. Save it as CSV or as an Excel workbook (.xlsx)."
NOT_A_WORKBOOK = (
    "This workbook cannot be read: it is damaged, has a password, or has a cell far from the rest. "
    "Copy the scores into a new one, or save them as CSV."
)


def read_tabs(content: bytes, file_name: str) -> Tabs:
    """Each tab's rows, all of one width."""
    if len(content) > limits.MAX_BYTES:
        raise UnreadableFile(f"This file is too big. The limit is {limits.MAX_BYTES // limits.MB} MB.")
    is_workbook = file_name.lower().endswith(WORKBOOK_ENDINGS)
    tabs = workbook_tabs(content) if is_workbook else {"": csv_rows(content)}
    if sum(map(len, tabs.values())) > limits.MAX_ROWS:
        raise UnreadableFile(f"This file has too many rows. The limit is {limits.MAX_ROWS:,}.")
    if any(any(row[limits.MAX_COLUMNS :]) for rows in tabs.values() for row in rows):
        raise UnreadableFile(f"This file has too many columns. The limit is {limits.MAX_COLUMNS}.")
    tidied = {
        name: [[tidy(cell) for cell in row[: limits.MAX_COLUMNS]] for row in rows]
        for name, rows in tabs.items()
    }
    width = max((filled_width(row) for rows in tidied.values() for row in rows), default=0)
    return {name: [(row + [""] * width)[:width] for row in rows] for name, rows in tidied.items()}


def filled_width(row: list[str]) -> int:
    return max((index + 1 for index, cell in enumerate(row) if cell), default=0)


def tidy(cell: str) -> str:
    """Without what nobody can see. No name or score is as long as a cell that is cut short."""
    spaced = " ".join(cell[: limits.MAX_CELL_LENGTH].split())
    shown = "".join(letter for letter in spaced if letter.isprintable() or letter in JOINERS)
    return unicodedata.normalize("NFC", shown).strip()


def csv_rows(content: bytes) -> list[list[str]]:
    # A byte-order mark decides, and then these in order. Left to guess, it reads Peña as Peńa.
    # The first is UTF-8, unless zero bytes show UTF-16 or UTF-32.
    decoded = UnicodeDammit(content, user_encodings=[json.detect_encoding(content), "windows-1252"])
    text = io.StringIO(decoded.unicode_markup, newline=None).read()
    if text and decoded.contains_replacement_characters:
        raise UnreadableFile(NOT_TEXT)
    try:
        dialect = clevercsv.Sniffer().sniff(text[:SNIFFED_CHARACTERS], delimiters=list(",;\t|"))
        delimiter = (dialect and dialect.delimiter) or ","
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        return [[unguarded(cell) for cell in row] for row in islice(rows, limits.MAX_ROWS + 1)]
    except (csv.Error, clevercsv.Error):
        raise UnreadableFile(NOT_TEXT) from None


def workbook_tabs(content: bytes) -> Tabs:
    try:
        check_unpacked_size(content)
        reader = subprocess.run(
            [sys.executable, "-m", "leagues.importing.reader.workbook"],
            input=content,
            capture_output=True,
            check=True,
            cwd=Path(__file__).parents[2],
            timeout=limits.MAX_WORKBOOK_READ_S,
        )
    except (subprocess.SubprocessError, *DAMAGED_ZIP):
        raise UnreadableFile(NOT_A_WORKBOOK) from None
    tabs: Tabs = json.loads(reader.stdout)
    return tabs


def check_unpacked_size(content: bytes) -> None:
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
                most_mb = limits.MAX_UNPACKED_BYTES // limits.MB
                raise UnreadableFile(f"This workbook is too big once unpacked. The limit is {most_mb} MB.")
