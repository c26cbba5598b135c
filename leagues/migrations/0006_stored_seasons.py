"""Brings each league's settings and its weeks into agreement, which release 1.0 did not keep them in."""

from typing import Any

from django.db import migrations


def presume_set_by_hand(apps: Any, _schema_editor: Any) -> None:
    apps.get_model("leagues", "Week").objects.filter(pairings__isnull=False).update(set_by_hand="unknown")


def mend_seasons(apps: Any, _schema_editor: Any) -> None:
    """A setting that was saved but never applied goes back to what the schedule has."""
    for league in apps.get_model("leagues", "League").objects.filter(weeks__number=1):
        weeks = list(league.weeks.order_by("number"))
        regular = [week for week in weeks if week.kind != "playoff"]
        league.starts_on, league.planned_weeks = weeks[0].date, len(regular)
        if weeks[-1].kind == "playoff":
            # A playoff's weeks were given the number of parts whenever that setting was applied.
            league.parts = weeks[-1].part
        league.save(update_fields=["starts_on", "planned_weeks", "parts"])
        parts = [week.part for week in regular]
        if parts != sorted(parts) or max(parts) > league.parts:
            divide_again(league, regular)


def divide_again(league: Any, weeks: list[Any]) -> None:
    """The weeks that had begun were left in their old parts, so points started again in the wrong places."""
    changes = []
    for week in weeks:
        part = (week.number - 1) * league.parts // len(weeks) + 1
        if part != week.part:
            changes.append(f"Week {week.number}, part: {week.part} → {part}")
            week.part = part
            week.save(update_fields=["part"])
    reason = "An earlier change of Parts or Weeks now applies to the whole season."
    weeks[0].corrections.create(reason=reason, changes=changes)


class Migration(migrations.Migration):
    dependencies = [("leagues", "0005_week_set_by_hand")]

    operations = [
        migrations.RunPython(presume_set_by_hand, migrations.RunPython.noop),
        migrations.RunPython(mend_seasons, migrations.RunPython.noop),
    ]
