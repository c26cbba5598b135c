from django.urls import path

from leagues.views import scorebook

urlpatterns = [
    path("cards/<slug:share_key>/choose", scorebook.choose_league, name="league-for-cards"),
    path("<slug:league_id>/cards/<slug:share_key>", scorebook.enter, name="league-enter-cards"),
]
