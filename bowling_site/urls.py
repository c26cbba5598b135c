from django.contrib import admin
from django.urls import include, path

from bowling_site.api import api

urlpatterns = [
    path("", include("bowling_site.home.urls")),
    path("tables/", include("games.tables.urls")),
    path("account/", include("games.players.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
]
