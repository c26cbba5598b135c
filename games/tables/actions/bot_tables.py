"""Bowls at the tables that have only bots, one ball at a time, with rests that leave time for people.

It keeps nothing between runs: each reads from the database what is owed. So a run can be lost or repeated.
"""

import logging
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import chain, zip_longest

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.tables.actions.due import handle_due_table
from games.tables.models import Table
from games.tables.right_of_way import right_of_way
from games.tables.sources import Pace, policy_for

logger = logging.getLogger(__name__)

# Beat starts a run this often.
RUN_S = 1.0
# How much of the time the job works, on its one thread.
SHARES = {Pace.STEADY: 1 / 3, Pace.HURRY: 4 / 5}
# A ball that needs more has been waiting for the database, and not working.
MAX_REST_S = 2.0
# A table that is held still bowls a frame this often. So it ends by itself, even if the people have gone.
MAX_HOLD = timedelta(seconds=45)


def bowl_for_a_while() -> None:
    """Bowl frames until none is owed, or until it is time for the next run."""
    right_of_way.give_way()
    began_s = time.monotonic()
    for pace in bowl_owed_balls(until_s=began_s + RUN_S):
        # Timed by the clock and not by the processor, so that the job rests longer on a busy machine.
        time.sleep(rest_s(time.monotonic() - began_s, pace))
        right_of_way.give_way()
        began_s = time.monotonic()


def rest_s(work_s: float, pace: Pace) -> float:
    """Give the rest that keeps so much work within its share of the time."""
    return min(work_s * (1 / SHARES[pace] - 1), MAX_REST_S)


def bowl_owed_balls(until_s: float) -> Iterator[Pace]:
    """Bowl a frame at each table in turn, and yield its pace after each ball. No frame starts late."""
    while owed := owed_frames():
        for table_id, pace in owed:
            if time.monotonic() >= until_s:
                return
            is_frame_over = False
            while not is_frame_over:
                is_frame_over = _bowl_ball(table_id)
                yield pace


def owed_frames() -> list[tuple[str, Pace]]:
    """List the tables that should bowl now, the longest waiting first. The two paces take turns."""
    now = timezone.now()
    due = Table.objects.filter(is_bots_only=True, due_at__lte=now)
    rows = list(due.order_by("due_at").values_list("id", "source", "due_at"))
    paces: dict[str, Pace] = {}
    for source in {source for _id, source, _due_at in rows}:
        paces |= policy_for(source).pace_bots(due.filter(source=source))
    hurried, steady = [], []
    for table_id, _source, due_at in rows:
        pace = paces.get(table_id, Pace.STEADY)
        if pace == Pace.HURRY:
            hurried.append((table_id, Pace.HURRY))
        elif pace == Pace.STEADY or (due_at and now - due_at >= MAX_HOLD):
            steady.append((table_id, Pace.STEADY))
    return [owed for owed in chain.from_iterable(zip_longest(hurried, steady)) if owed]


def _bowl_ball(table_id: str) -> bool:
    """Bowl one ball, and say whether to move on to another table."""
    try:
        return handle_due_table(table_id).is_between_frames
    except (InterfaceError, OperationalError):
        raise
    except Exception:
        logger.exception("The bot at table %s could not bowl. It will try again.", table_id)
        return True
