from django.urls import path, re_path

from games.scorebook.records import views

urlpatterns = [
    path("leaderboards", views.leaderboards, name="leaderboards"),
    re_path(r"^players/(?P<username>[^/\x00]+)$", views.profile, name="profile"),
]
