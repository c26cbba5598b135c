"""Store, for the tables of release 1.0, what that release worked out whenever it was asked."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q

# Release 1.0's list. It must not follow later changes to the lanes.
SOLVABLE = Q(lane="classic") | Q(ruleset="candlepin", lane="house")


def fill(apps: Any, _schema_editor: Any) -> None:
    tables, seats, rolls = (apps.get_model("tables", name).objects for name in ("Table", "Seat", "Roll"))
    tables.filter(SOLVABLE).update(is_solvable=True)
    tables.filter(status="waiting").update(host_seen_at=F("clock_from"))
    for ending in ("resigned", "timed_out"):
        seats.filter(table__ending=ending, table__leaver=F("number")).update(departure=ending)

    people = seats.filter(table=OuterRef("table"), bot=None)
    second_person = seats.filter(
        Exists(people.filter(number__lt=OuterRef("number"))), table=OuterRef("pk"), bot=None
    )
    never_bowled = seats.filter(~Exists(rolls.filter(seat=OuterRef("pk"))), table=OuterRef("pk"))
    counts = Q(status__in=["waiting", "playing"]) | Q(~Exists(never_bowled), status="finished")
    tables.filter(counts, Exists(second_person), is_solvable=False).update(is_rated=True)


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_stored_decisions")]

    operations = [migrations.RunPython(fill)]
