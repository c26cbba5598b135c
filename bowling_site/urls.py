from django.contrib import admin
from django.urls import include, path

from bowling_site.api.root import api
from bowling_site.health import healthz, server_error

handler500 = server_error

urlpatterns = [
    path("", include("bowling_site.pages.urls")),
    path("", include("games.matchmaking.urls")),
    path("", include("bowling_site.account.urls")),
    path("", include("bowling_site.pwa.views")),
    path("tables/", include("games.tables.urls")),
    path("", include("games.practice.urls")),
    path("leagues/", include("leagues.urls")),
    path("scorebook/", include("games.scorebook.urls")),
    path("", include("games.ratings.urls")),
    path("solitaire/", include("games.solitaire.urls")),
    path("account/", include("games.players.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("healthz", healthz),
]
