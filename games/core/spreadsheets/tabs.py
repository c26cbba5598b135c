"""Turns a CSV file or a workbook into rows of text, and refuses one that is over the limits."""

import csv
import io
import json
import subprocess
import sys
import unicodedata
import zipfile
from functools import cache
from itertools import islice
from pathlib import Path

import clevercsv
from bs4 import UnicodeDammit

from games.core.characters import JOINERS
from games.core.spreadsheets.errors import UnreadableFile
from games.core.spreadsheets.formulas import unescape_formula
from games.core.spreadsheets.limits import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_WORKBOOK_READ_S,
    MB,
    USUAL_LIMITS,
    FileLimits,
)
from games.translation import gettext as _

Tabs = dict[str, list[list[str]]]

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
SNIFFED_CHARACTERS = 4096
# zipfile lets the others out of a directory with an impossible version, name or offset.
DAMAGED_ZIP = (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError)


def read_tabs(content: bytes, file_name: str) -> Tabs:
    """Read each tab's rows, tidied and padded to one width."""
    return tidy_tabs(read_untidied_tabs(content, file_name, USUAL_LIMITS))


def read_untidied_tabs(content: bytes, file_name: str, limits: FileLimits) -> Tabs:
    """Read each tab's rows as they were written, with their spaces and line breaks."""
    if len(content) > limits.max_bytes:
        raise UnreadableFile(_("This file is too big. The limit is %d MB.") % limits.max_mb)
    is_workbook = file_name.lower().endswith(WORKBOOK_ENDINGS)
    tabs = workbook_tabs(content, limits) if is_workbook else {"": csv_rows(content, limits.max_rows + 1)}
    if sum(map(len, tabs.values())) > limits.max_rows:
        raise UnreadableFile(_("This file has too many rows. The limit is %s.") % f"{limits.max_rows:,}")
    if any(any(row[MAX_COLUMNS:]) for rows in tabs.values() for row in rows):
        raise UnreadableFile(_("This file has too many columns. The limit is %d.") % MAX_COLUMNS)
    return tabs


def tidy_tabs(tabs: Tabs) -> Tabs:
    tidied = cache(tidy)
    tabs = {name: [list(map(tidied, row[:MAX_COLUMNS])) for row in rows] for name, rows in tabs.items()}
    filled = (index for rows in tabs.values() for row in rows for index, cell in enumerate(row) if cell)
    width = max(filled, default=-1) + 1
    return {name: [(row + [""] * width)[:width] for row in rows] for name, rows in tabs.items()}


def tidy(cell: str) -> str:
    """Remove invisible characters and extra spaces, and cut a cell that is longer than any name or score."""
    spaced = " ".join(cell[:MAX_CELL_LENGTH].split())
    shown = "".join(letter for letter in spaced if letter.isprintable() or letter in JOINERS)
    return unicodedata.normalize("NFC", shown).strip()


def csv_rows(content: bytes, count: int) -> list[list[str]]:
    # A byte-order mark decides, and then these in order. Left to guess, it reads Peña as Peńa.
    # The first is UTF-8, unless zero bytes show UTF-16 or UTF-32.
    decoded = UnicodeDammit(content, user_encodings=[json.detect_encoding(content), "windows-1252"])
    text = io.StringIO(decoded.unicode_markup, newline=None).read()
    not_text = _("This file cannot be read as a spreadsheet. Save it as CSV or as an Excel workbook (.xlsx).")
    if text and decoded.contains_replacement_characters:
        raise UnreadableFile(not_text)
    try:
        dialect = clevercsv.Sniffer().sniff(text[:SNIFFED_CHARACTERS], delimiters=list(",;\t|"))
        delimiter = (dialect and dialect.delimiter) or ","
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        return [[unescape_formula(cell) for cell in row] for row in islice(rows, count)]
    except (csv.Error, clevercsv.Error):
        raise UnreadableFile(not_text) from None


def workbook_tabs(content: bytes, limits: FileLimits) -> Tabs:
    sizes = map(str, (limits.max_rows, limits.max_cell_length))
    try:
        check_unpacked_size(content, limits.max_unpacked_bytes)
        reader = subprocess.run(
            [sys.executable, "-m", "games.core.spreadsheets.workbook", *sizes],
            input=content,
            capture_output=True,
            check=True,
            cwd=Path(__file__).parents[3],
            timeout=MAX_WORKBOOK_READ_S,
        )
    except (subprocess.SubprocessError, *DAMAGED_ZIP):
        problem = _(
            "This workbook cannot be read: it is damaged, has a password, or has a cell far from the rest. "
            "Copy its cells into a new one, or save them as CSV."
        )
        raise UnreadableFile(problem) from None
    tabs: Tabs = json.loads(reader.stdout)
    return tabs


def check_unpacked_size(content: bytes, max_bytes: int) -> None:
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > max_bytes:
                problem = _("This workbook is too big once unpacked. The limit is %d MB.")
                raise UnreadableFile(problem % (max_bytes // MB))
