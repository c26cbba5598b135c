"""Deletes old rows a few at a time, so that no ball waits long for the database."""

import time
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

BATCH_SIZE = 200
MAX_BATCHES = 100
# SQLite has no queue for its lock: a waiting writer only tries again, ten times a second at the least.
PAUSE_S = 0.1


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """Delete these rows, each batch in its own transaction. A long backlog is left for the next run."""
    for _batch in range(MAX_BATCHES):
        # Found before the transaction, which on SQLite stops every other writer.
        if not (ids := list(rows.order_by().values_list("pk", flat=True)[:BATCH_SIZE])):
            return
        with transaction.atomic():
            # Asked again, since a row may have come back into use. Waiting for none, this cannot deadlock.
            locked = rows.filter(pk__in=ids).select_for_update(skip_locked=True, of=("self",))
            rows.model._base_manager.filter(pk__in=[row.pk for row in locked.only("pk")]).delete()
        if len(ids) < BATCH_SIZE:
            return
        time.sleep(PAUSE_S)
