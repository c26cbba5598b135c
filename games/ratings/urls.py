from django.urls import path

from games.ratings import views
from games.ratings.fair_play.views import report_from_game, report_from_profile

urlpatterns = [
    path("leaderboards", views.leaderboards, name="leaderboards"),
    path("players/<username>/report", report_from_profile, name="report-player"),
    path("reports/games/<slug:table_id>", report_from_game, name="report-game"),
]
