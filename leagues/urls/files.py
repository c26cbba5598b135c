from django.urls import path

from leagues.views import files

urlpatterns = [
    path("<slug:league_id>/import", files.import_page, name="league-import"),
    path("<slug:league_id>/import/upload", files.upload, name="league-upload"),
    path("<slug:league_id>/sheet.<slug:ending>", files.export_sheet, name="league-export"),
    path("<slug:league_id>/scores.<slug:ending>", files.export_scores, name="league-export-scores"),
]
