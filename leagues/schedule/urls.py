from django.urls import path

from leagues.schedule import views

WEEK = "<slug:league_id>/weeks/<int:number>/"
MATCH = "<slug:league_id>/matches/<int:pairing_id>/"

urlpatterns = [
    path("<slug:league_id>/schedule", views.season, name="league-schedule"),
    path("<slug:league_id>/schedule/make", views.make, name="league-schedule-make"),
    path(WEEK + "change", views.change_week, name="league-week-change"),
    path(WEEK + "close", views.close, name="league-week-close"),
    path(WEEK + "reopen", views.reopen, name="league-week-reopen"),
    path(MATCH + "postpone", views.postponement, name="league-postpone"),
    path(MATCH + "settle", views.settle, name="league-settle"),
    path("calendars/<slug:calendar_key>.ics", views.calendar_feed, name="league-calendar"),
    path("<slug:league_id>/calendars", views.calendar_links, name="league-calendars"),
    path(
        "<slug:league_id>/calendars/<int:bowler_id>/replace",
        views.replace_calendar,
        name="league-calendar-replace",
    ),
]
