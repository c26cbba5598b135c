"""Store the weights that release 1.0 gave to its games, so that the ratings they led to stay as they are."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby, permutations
from typing import Any

from django.db import migrations
from django.db.models import F

# Release 1.0's rule. It must not follow later changes to the ratings.
DECISIVE_LEAD = 5
REMEMBERED = timedelta(days=30)


def fill(apps: Any, _schema_editor: Any) -> None:
    rated = apps.get_model("scorebook", "Result").objects.filter(rated=True)
    duel = apps.get_model("scorebook", "Duel")
    duel.objects.bulk_create((duel(**fields, qualifies=True) for fields in duels(rated)), batch_size=500)
    rated.update(qualifies=True)
    apps.get_model("scorebook", "Record").objects.update(qualifying_games=F("rated_games"))


def duels(rated: Any) -> Iterator[dict[str, object]]:
    rows = rated.annotate(player=F("record__player")).order_by("finished_at", "table_id")
    rows = rows.values_list(
        "table_id", "record_id", "player", "finished_at", "place", "left_early", named=True
    )
    # For each pair of records, when they met and whether the first won (1), drew (0) or lost (-1).
    meetings: defaultdict[tuple[int, int], list[tuple[datetime, int]]] = defaultdict(list)
    for table_id, seats in groupby(rows.iterator(), lambda row: row.table_id):
        results = list(seats)
        ended_early = any(result.left_early for result in results)
        for own, other in permutations(results, 2):
            met, now = meetings[own.record_id, other.record_id], own.finished_at
            if not ended_early or own.left_early or other.left_early:
                lead = sum(outcome for moment, outcome in met if now - REMEMBERED <= moment < now)
                weight = max(0, 1 - abs(lead) / DECISIVE_LEAD)
                yield {
                    "table_id": table_id,
                    "player_id": own.player,
                    "opponent_id": other.player,
                    "weight": weight,
                }
            met.append((now, (own.place < other.place) - (own.place > other.place)))


class Migration(migrations.Migration):
    dependencies = [("scorebook", "0003_duels")]

    operations = [migrations.RunPython(fill)]
