from django.urls import path

from leagues.tournaments.organizing.views import desk, public, scores, terms

QUALIFYING_GRID = {"template": "tournaments/organizing/scores.html"}
MATCH_GRID = {"template": "tournaments/organizing/matches.html"}

urlpatterns = [
    path("organize", desk.desk, name="tournament-organize"),
    path("entries/<int:entry_id>", desk.entry_page, name="tournament-entry"),
    path("scores", scores.score_grid, QUALIFYING_GRID, name="tournament-scores"),
    path("matches", scores.score_grid, MATCH_GRID, name="tournament-matches"),
    path("import", scores.import_page, name="tournament-import"),
    path("scores.<slug:ending>", scores.download, name="tournament-export"),
    path("matches.<slug:ending>", scores.download_matches, name="tournament-export-matches"),
    path("settings", terms.settings_page, name="tournament-settings"),
    path("print", public.print_page, name="tournament-print"),
    path("corrections", public.list_corrections, name="tournament-corrections"),
]

league_urlpatterns = [
    path("<slug:league_id>/tournaments", terms.league_tournaments, name="league-tournaments"),
    path("<slug:league_id>/tournaments/new", terms.new_league_tournament, name="league-tournament-new"),
]
