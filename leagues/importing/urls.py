from django.urls import path

from leagues.importing import views

urlpatterns = [
    path("<slug:league_id>/import", views.import_page, name="league-import"),
    path("<slug:league_id>/import/upload", views.upload, name="league-upload"),
    path("<slug:league_id>/sheet.<slug:ending>", views.export_sheet, name="league-export"),
    path("<slug:league_id>/scores.<slug:ending>", views.export_scores, name="league-export-scores"),
]
