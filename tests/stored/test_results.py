"""What the upgrade makes of release 1.0's tables and ratings."""

from datetime import UTC, datetime

import pytest
from django.core.management import call_command

from games.ratings.actions import rebuild_records
from games.ratings.models import Record
from games.tables.models import Seat, Table
from tests.stored.database import stored_database

ALONE_ON_CLASSIC, RESIGNED = "9ULnAUS8fKBm", "saLHBxIUEVI6"
ANN, BOB, CYD = 1, 2, 3
THEN = datetime(2026, 12, 31, 2, tzinfo=UTC)


def add_table(old, table_id, second_seat, **fields):
    usual = {
        "ruleset": "ten-pin",
        "lane": "house",
        "engine": 1,
        "clock_s": 60,
        "due_at": THEN,
        "clock_from": THEN,
    }
    table = old.get_model("tables", "Table").objects.create(id=table_id, **usual | fields)
    table.seats.create(number=0, player_id=CYD)
    table.seats.create(number=1, **second_seat)


def add_opponent_who_resigned(old):
    """To ann's finished 139, which release 1.0 would then have left out of her record."""
    tables = old.get_model("tables", "Table").objects.filter(id=ALONE_ON_CLASSIC)
    tables.update(ending="resigned", leaver=1)
    tables.get().seats.create(number=1, player_id=CYD, total=0, place=2)
    tables.get().results.update(whole=False, counts={})
    records = old.get_model("scorebook", "Record").objects.filter(solvable=True)
    records.update(games=0, pinfall=0, high_game=None, latest_totals=[], counts={})


@pytest.mark.slow
@pytest.mark.database
def test_the_upgrade_stores_what_was_decided_and_counts_a_dropped_card(transactional_db, tmp_path):
    with stored_database(tmp_path) as old:
        add_table(old, "waiting", {})
        add_table(old, "with-a-bot", {"bot": 1}, status="playing")
        add_table(old, "solvable", {}, ruleset="candlepin")
        add_table(old, "cancelled", {}, status="cancelled")
        add_table(
            old,
            "no-ball",
            {"player_id": BOB},
            ruleset="world",
            status="finished",
            ending="timed_out",
            leaver=0,
        )
        add_opponent_who_resigned(old)
        call_command("migrate", verbosity=0)

        ids = Table.objects.values_list("id", flat=True)
        assert set(ids.filter(is_rated=True)) == {RESIGNED, "waiting"}
        assert set(ids.filter(is_solvable=True)) == {ALONE_ON_CLASSIC, "solvable"}
        assert set(ids.filter(host_seen_at=THEN)) == {"waiting", "solvable"}
        assert set(Seat.objects.exclude(departure="").values_list("table", "number", "departure")) == {
            (RESIGNED, 0, "resigned"),
            (ALONE_ON_CLASSIC, 1, "resigned"),
            ("no-ball", 0, "timed_out"),
        }
        record = Record.objects.get(solvable=True)
        assert (record.games, record.high_game, record.counts["strikes"], record.counts["left 512"]) == (
            1,
            139,
            4,
            4,
        )

        Table.objects.filter(id=ALONE_ON_CLASSIC).update(status="void")  # its second seat has no real balls
        rebuild_records("ten-pin")
        assert dict(Record.objects.values_list("player", "rating")) == {ANN: 1605, BOB: 1395}
