from django.urls import path

from leagues.views import calendar, closing, schedule

WEEK = "<slug:league_id>/weeks/<int:number>/"
MATCH = "<slug:league_id>/matches/<int:pairing_id>/"

urlpatterns = [
    path("<slug:league_id>/schedule", schedule.season, name="league-schedule"),
    path("<slug:league_id>/schedule/make", schedule.make, name="league-schedule-make"),
    path(WEEK + "change", schedule.change_week, name="league-week-change"),
    path(WEEK + "close", closing.close, name="league-week-close"),
    path(WEEK + "reopen", closing.reopen, name="league-week-reopen"),
    path(MATCH + "postpone", closing.postponement, name="league-postpone"),
    path(MATCH + "settle", closing.settle, name="league-settle"),
    path("calendars/<slug:calendar_key>.ics", calendar.feed, name="league-calendar"),
    path("<slug:league_id>/calendars", calendar.links, name="league-calendars"),
    path(
        "<slug:league_id>/calendars/<int:bowler_id>/replace", calendar.replace, name="league-calendar-replace"
    ),
]
