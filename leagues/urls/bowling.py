from django.urls import path

from leagues.views import bowling

urlpatterns = [
    path("<slug:league_id>/weeks/<int:number>/bowl", bowling.bowl, name="league-bowl"),
    path("<slug:league_id>/weeks/<int:number>/reopen-game", bowling.reopen, name="league-reopen-game"),
]
