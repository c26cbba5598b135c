"""Splits a long list of ids or rows, since a query can name only so many."""

from typing import TypeVar

Id = TypeVar("Id")
IDS_A_QUERY = 500


def batches(ids: list[Id], size: int = IDS_A_QUERY) -> list[list[Id]]:
    return [ids[start : start + size] for start in range(0, len(ids), size)]
