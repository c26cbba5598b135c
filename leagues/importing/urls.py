from django.urls import path

from leagues.importing import views

urlpatterns = [
    path("<slug:league_id>/import", views.import_page, name="league-import"),
    path("<slug:league_id>/import/upload", views.upload, name="league-upload"),
]
