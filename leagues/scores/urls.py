from django.urls import path

from leagues.corrections import views
from leagues.scores import views as scorebook
from leagues.scores import views as scores

urlpatterns = [
    path("<slug:league_id>/weeks/<int:number>/scores", scores.grid, name="league-scores"),
    path("<slug:league_id>/weeks/<int:number>/scores/save", scores.save, name="league-scores-save"),
    path("<slug:league_id>/corrections", views.list_corrections, name="league-corrections"),
]


urlpatterns += [
    path("cards/<slug:share_key>/choose", scorebook.choose_league, name="league-for-cards"),
    path("<slug:league_id>/cards/<slug:share_key>", scorebook.enter, name="league-enter-cards"),
]
