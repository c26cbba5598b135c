from django.urls import path

from leagues.schedule import views
from leagues.schedule.posted import views as posted

urlpatterns = [
    path("<slug:league_id>/schedule", views.show_schedule, name="league-schedule"),
    path("<slug:league_id>/schedule/make", views.make_schedule, name="league-schedule-make"),
    path("<slug:league_id>/schedule/grid", posted.show_grid, name="league-schedule-grid"),
    path("<slug:league_id>/schedule/grid.<slug:ending>", posted.download, name="league-schedule-export"),
    path("<slug:league_id>/schedule/team-numbers", posted.team_numbers, name="league-team-numbers"),
    path("<slug:league_id>/import/schedule", posted.paste, name="league-schedule-paste"),
    path("<slug:league_id>/weeks/<int:number>/change", views.change_week, name="league-week-change"),
    path("<slug:league_id>/weeks/<int:number>/close", views.close_week, name="league-week-close"),
    path("<slug:league_id>/weeks/<int:number>/reopen", views.reopen_week, name="league-week-reopen"),
    path("<slug:league_id>/matches/<int:pairing_id>/postpone", views.postpone, name="league-postpone"),
    path("<slug:league_id>/matches/<int:pairing_id>/settle", views.settle, name="league-settle"),
    path("calendars/<slug:calendar_key>.ics", views.calendar_feed, name="league-calendar"),
    path("<slug:league_id>/calendars", views.calendar_links, name="league-calendars"),
    path(
        "<slug:league_id>/calendars/<int:bowler_id>/replace",
        views.replace_link,
        name="league-calendar-replace",
    ),
]
