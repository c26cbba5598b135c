"""Follows the machine's clock when it is put back."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.core.errors import NotFound
from games.realtime.downtime import Span
from leagues.tournaments.actions.lock import locked_row
from leagues.tournaments.models import Tournament


def on_clock_put_back(by: timedelta, changed_within: Span, **_signal: object) -> None:
    # After the commit, since that transaction locks every running table, and they come first.
    transaction.on_commit(lambda: move_times_back(by, changed_within), robust=True)


def move_times_back(by: timedelta, changed_within: Span) -> None:
    """Keep each match's time left, and keep open what had opened. The close is a date, and stays.

    A time within `changed_within` may have been noted by the new clock, so it is left alone.
    """
    now = timezone.now()
    for tournament_id in list(Tournament.objects.filter(finished_at=None).values_list("id", flat=True)):
        # One that was deleted meanwhile must not cost the rest their time.
        with suppress(NotFound), locked_row(tournament_id) as tournament:
            tournament.matches.exclude(called_at__range=changed_within).update(called_at=F("called_at") - by)
            for column in "entered_at", "seen_at", "withdrawn_at":
                entries = tournament.entries.exclude(**{f"{column}__range": changed_within})
                entries.update(**{column: F(column) - by})
            if now < tournament.opens_at <= now + by:
                tournament.opens_at -= by
                tournament.save(update_fields=["opens_at"])
