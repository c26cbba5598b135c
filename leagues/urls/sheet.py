from django.urls import path

from leagues.views import sheet

WORKING = "working/<slug:subject>/<int:subject_id>"

urlpatterns = [
    path("<slug:league_id>", sheet.sheet, name="league"),
    path(f"<slug:league_id>/{WORKING}", sheet.working),
    path("<slug:league_id>/public/<slug:key>", sheet.sheet, name="league-public"),
    path(f"<slug:league_id>/public/<slug:key>/{WORKING}", sheet.working),
]
