"""Brings each league's settings and its weeks into agreement, which release 1.0 did not keep them in."""

from itertools import accumulate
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
            take_back_playoff_size(league, weeks[len(regular)])
        league.save(update_fields=["starts_on", "planned_weeks", "parts", "playoff_teams"])
        mend_parts(league, regular)


def take_back_playoff_size(league: Any, first_round: Any) -> None:
    seeded = first_round.pairings.count() + first_round.pairings.exclude(away=None).count()
    teams = league.teams.exclude(until_week__lt=first_round.number).count()
    if seeded and seeded != min(max(league.playoff_teams, league.parts), teams):
        league.playoff_teams = seeded


def mend_parts(league: Any, weeks: list[Any]) -> None:
    """The weeks that had begun were left in their old parts, so points started again in the wrong places.

    A part that was over stays over, unless the league has asked for fewer parts than it had reached.
    """
    parts = list(accumulate((week.part for week in weeks), max))
    if parts[-1] > league.parts:
        parts = [index * league.parts // len(weeks) + 1 for index in range(len(weeks))]
    changes = []
    for week, part in zip(weeks, parts, strict=True):
        if part != week.part:
            changes.append(f"Week {week.number}, part: {week.part} → {part}")
            week.part = part
            week.save(update_fields=["part"])
    if changes:
        reason = "An earlier change of Parts or Weeks had left weeks in the wrong part."
        weeks[0].corrections.create(reason=reason, changes=changes)


class Migration(migrations.Migration):
    dependencies = [("leagues", "0005_week_set_by_hand")]

    operations = [
        migrations.RunPython(presume_set_by_hand, migrations.RunPython.noop),
        migrations.RunPython(mend_seasons, migrations.RunPython.noop),
    ]
