"""Putting a file or a folder in its place whole, or not at all."""

import os
from pathlib import Path


def move_into_place(draft: Path, path: Path) -> None:
    """Rename a finished draft, once it is on the disk: after a power cut, a new name may hold no data."""
    for each in (*(draft.iterdir() if draft.is_dir() else ()), draft):
        flush(each)
    draft.rename(path)
    flush(path.parent)


def flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
