from django.urls import path

from leagues.views import scores

urlpatterns = [
    path("<slug:league_id>/weeks/<int:number>/scores", scores.grid, name="league-scores"),
    path("<slug:league_id>/weeks/<int:number>/scores/save", scores.save, name="league-scores-save"),
    path("<slug:league_id>/corrections", scores.corrections, name="league-corrections"),
]
