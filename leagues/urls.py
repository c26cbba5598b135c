from django.urls import include, path

from leagues.corrections.views import list_corrections
from leagues.tournaments.organizing.urls import league_urlpatterns

urlpatterns = [
    path("", include("leagues.setup.urls")),
    path("", include("leagues.rosters.urls")),
    path("", include("leagues.schedule.urls")),
    path("", include("leagues.online.urls")),
    path("", include("leagues.scores.urls")),
    path("", include("leagues.from_scorebook.urls")),
    path("", include("leagues.importing.urls")),
    path("", include("leagues.moving_in.urls")),
    path("", include("leagues.sheet.urls")),
    path("", include("leagues.night.urls")),
    path("", include("leagues.money.urls")),
    path("", include("leagues.prizes.urls")),
    path("", include("leagues.rulings.urls")),
    path("", include("leagues.awards.urls")),
    path("", include(league_urlpatterns)),
    path("<slug:league_id>/corrections", list_corrections, name="league-corrections"),
]
