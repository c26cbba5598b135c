from django.urls import path

from leagues.sheet import views

WORKING = "working/<slug:subject>/<int:subject_id>"

urlpatterns = [
    path("<slug:league_id>", views.sheet, name="league"),
    path(f"<slug:league_id>/{WORKING}", views.working),
    path("<slug:league_id>/public/<slug:key>", views.sheet, name="league-public"),
    path(f"<slug:league_id>/public/<slug:key>/{WORKING}", views.working),
]
