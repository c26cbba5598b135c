"""Count the finished cards that release 1.0 dropped because a seat then left the game.

The counting is spelt out here, as it stood, since the application's own code moves on with its models.
"""

from collections import Counter
from itertools import zip_longest
from typing import Any

from django.db import migrations
from django.db.models import F

LAST_FRAME = 10
# In a stored rack, a standing pin is its number and position. Fallen wood has a direction too.
PIN_ROW_LENGTH = 3


def repair(apps: Any, _schema_editor: Any) -> None:
    results = apps.get_model("scorebook", "Result").objects
    finished_cards = apps.get_model("tables", "Seat").objects.filter(
        frames__number=LAST_FRAME,
        frames__total__isnull=False,
        table__results__whole=False,
        table__results__record__player=F("player"),
    )
    changed = set()
    for seat in finished_cards:
        result = results.get(table=seat.table_id, record__player=seat.player_id)
        result.whole, result.counts = True, count_card(seat)
        result.save(update_fields=["whole", "counts"])
        changed.add(result.record_id)
    for record_id in changed:
        recount(apps.get_model("scorebook", "Record").objects.get(pk=record_id))


def count_card(seat: Any) -> dict[str, int]:
    frames = seat.frames.order_by("number").values_list("marks", flat=True)
    balls = [(mark, at == 0 or marks[at - 1] in "X/") for marks in frames for at, mark in enumerate(marks)]
    racks = seat.rolls.order_by("number").values_list("rack_after", flat=True)
    counts: Counter[str] = Counter()
    for (mark, is_fresh_rack), rack, following in zip_longest(balls, racks, balls[1:]):
        if not is_fresh_rack:
            continue
        counts["racks"] += 1
        if mark == "X":
            counts["strikes"] += 1
            continue
        leave = sum(1 << (row[0] - 1) for row in rack if len(row) == PIN_ROW_LENGTH)
        counts[f"left {leave}"] += 1
        if following:
            counts[f"tried {leave}"] += 1
            counts[f"made {leave}"] += following[0] == "/"
    return dict(+counts)


def recount(record: Any) -> None:
    """Everything that is tallied from whole games. The rating is not."""
    games = sorted(record.results.filter(whole=True), key=lambda game: (game.finished_at, game.table_id))
    totals, rated = [game.total for game in games], [game.total for game in games if game.rated]
    record.games, record.pinfall, record.high_game = len(totals), sum(totals), max(totals)
    record.high_series = max((sum(totals[at : at + 3]) for at in range(len(totals) - 2)), default=None)
    record.latest_totals = totals[-60:]
    record.counts = dict(sum((Counter(game.counts) for game in games), Counter()))
    record.whole_rated_games, record.rated_pinfall = len(rated), sum(rated)
    record.rated_high_game = max(rated, default=None)
    record.rated_average = sum(rated) / len(rated) if len(rated) >= 3 else None
    record.save()


class Migration(migrations.Migration):
    dependencies = [("scorebook", "0004_fill_duels")]

    operations = [migrations.RunPython(repair)]
