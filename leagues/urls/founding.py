from django.urls import path

from leagues.views import founding

urlpatterns = [
    path("", founding.leagues, name="leagues"),
    path("new", founding.new_league, name="league-new"),
    path("<slug:league_id>/settings", founding.league_settings, name="league-settings"),
    path("<slug:league_id>/delete", founding.delete_league, name="league-delete"),
    path(
        "<slug:league_id>/organizers/<int:player_id>/remove",
        founding.remove_organizer,
        name="league-remove-organizer",
    ),
]
