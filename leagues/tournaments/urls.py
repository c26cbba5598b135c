from django.urls import include, path

from leagues.tournaments import views
from leagues.tournaments.hosting.views import lane_picture, new_tournament

urlpatterns = [
    path("", views.tournaments, name="tournaments"),
    path("new", new_tournament, name="tournament-new"),
    path("new/lane", lane_picture, name="tournament-lane-picture"),
    path("<slug:tournament_id>", views.tournament, name="tournament"),
    path("<slug:tournament_id>/live", views.live_part, name="tournament-live"),
    path("<slug:tournament_id>/enter", views.enter, name="tournament-enter"),
    path("<slug:tournament_id>/bowl", views.bowl, name="tournament-bowl"),
    path("<slug:tournament_id>/withdraw", views.withdraw, name="tournament-withdraw"),
    path("<slug:tournament_id>/", include("leagues.tournaments.organizing.urls")),
]
