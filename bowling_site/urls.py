from django.contrib import admin
from django.urls import include, path

from bowling_site.account import views as account
from bowling_site.api.root import api
from bowling_site.health import healthz, server_error
from bowling_site.pwa import views as pwa
from games.ratings.views import profile
from games.tables.replays.views import replay
from games.tables.views import table

handler500 = server_error
admin.site.site_header = admin.site.site_title = "Second Arrow"

urlpatterns = [
    # First, since patterns are tried in order and every ball comes this way.
    path("api/v1/", api.urls),
    path("", include("bowling_site.pages.urls")),
    path("", include("games.matchmaking.urls")),
    path("help/", include("bowling_site.help.urls")),
    path("", include("games.tables.urls")),
    # These two pages are the tables app's. Apps above it add rematches, lessons and reports to them.
    path("tables/<slug:table_id>", table, {"template_name": "matchmaking/table.html"}, name="table"),
    path("replays/<slug:table_id>", replay, {"template_name": "pages/replay.html"}, name="replay"),
    path("", include("games.practice.urls")),
    path("leagues/", include("leagues.urls")),
    path("tournaments/", include("leagues.tournaments.urls")),
    path("", include("leagues.tournaments.tour.urls")),
    path("", include("leagues.tournaments.daily.urls")),
    path("scorebook/", include("games.scorebook.urls")),
    path("", include("games.ratings.urls")),
    # This template adds a player's wins and own scorebook to the ratings app's page.
    path("players/<username>", profile, {"template_name": "pages/profile.html"}, name="profile"),
    path("solitaire/", include("games.solitaire.urls")),
    path("", include("games.players.urls")),
    path("", include("games.notifications.urls")),
    path("account/settings", account.change_settings, name="preferences"),
    path("account/export", account.download_export, name="export-account"),
    path("account/delete", account.delete_account, name="delete-account"),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("service-worker.js", pwa.service_worker),
    path("offline", pwa.offline),
    path("offline/scorebook.json", pwa.scorebook_bundle),
]
