"""Shares the database's few connections among many requests."""

from django.db import connection


def release_connection() -> None:
    """Give this thread's connection back to the pool before slow work. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close()
