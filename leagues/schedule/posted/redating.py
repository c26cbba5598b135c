"""Gives a season's weeks the dates and the weeks off of a posted schedule."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import pairwise

from django.utils.translation import gettext as _

from games.core.spreadsheets.dates import DateOrder, date_order_choices
from leagues.core.weeks import window_days
from leagues.models import Week
from leagues.schedule.actions.weeks import set_date
from leagues.schedule.posted.dates import Dates, likeliest_dates
from leagues.schedule.posted.weeks import PostedWeek
from leagues.uploads.actions import Upload


def redate(upload: Upload, posted: Mapping[int, PostedWeek], started: Collection[int]) -> list[int]:
    """Move each week to its line's date. One with no date keeps its distance from the week before.

    Return the weeks that keep another date than their line's, because they have started.
    """
    league, stated = upload.league, _stated_dates(upload, posted)
    weeks = list(league.weeks.all())
    gaps = {week.number: week.date - before.date for before, week in pairwise(weeks)}
    row = posted[min(posted)].line.row
    for before, week in zip([None, *weeks], weeks, strict=False):
        if own := posted.get(week.number):
            row = own.line.row
        if own and own.weeks_off and before:
            gaps[week.number] = max(gaps[week.number], timedelta(weeks=own.weeks_off + 1))
        day = stated.get(week.number) or (before.date + gaps[week.number] if before else week.date)
        with upload.row(row):
            if before and week.number == min(posted) and day <= before.date and not started:
                problem = _("If the league moves here at week %d, first set that number in Settings.")
                raise ValueError(_out_of_order(week, before) + " " + problem % week.number)
            _move(week, week.date if week.number in started else day, before)
    league.starts_on = weeks[0].date
    league.save(update_fields=["starts_on"])
    kept = (week for week in weeks if week.number in started)
    return [week.number for week in kept if stated.get(week.number) not in (None, week.date)]


def _move(week: Week, day: date, before: Week | None) -> None:
    league = week.league
    if before and (day - before.date).days < window_days(league):
        raise ValueError(_out_of_order(week, before))
    if day != week.date:
        if league.is_online and day < league.today:
            raise ValueError(_("That day has passed. Choose today or a later day."))
        set_date(league, week, day)


def _out_of_order(week: Week, before: Week) -> str:
    problem = _("Week %(week)d would not come after week %(before)d. Check their dates.")
    return problem % {"week": week.number, "before": before.number}


def _stated_dates(upload: Upload, posted: Mapping[int, PostedWeek]) -> Dates:
    lines = {number: week.line for number, week in posted.items() if week.line.dates}
    texts = {number: line.dates[0] for number, line in lines.items()}
    readings = likeliest_dates(texts, upload.league.first_week, upload.league.starts_on)
    dates, *others = readings.values()
    if any(other != dates for other in others):
        answer = upload.questions.ask(
            lines[min(lines)].row, _("How does this schedule write dates?"), date_order_choices()
        )
        dates = readings[DateOrder(answer)]
    for number, day in dates.items():
        with upload.row(lines[number].row):
            if day is None:
                problem = _("“%s” is not a date in this season. Write it like 2026-09-22.")
                raise ValueError(problem % texts[number])
    return dates
