from django.urls import path

from leagues.setup import views

urlpatterns = [
    path("", views.list_leagues, name="leagues"),
    path("new", views.new_league, name="league-new"),
    path("<slug:league_id>/settings", views.league_settings, name="league-settings"),
    path("<slug:league_id>/delete", views.delete_league, name="league-delete"),
    path(
        "<slug:league_id>/organizers/<int:player_id>/remove",
        views.remove_organizer,
        name="league-remove-organizer",
    ),
]
