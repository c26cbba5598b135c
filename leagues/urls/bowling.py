from django.urls import path

from leagues.views import bowling, stand_ins

urlpatterns = [
    path("<slug:league_id>/weeks/<int:number>/bowl", bowling.bowl, name="league-bowl"),
    path("<slug:league_id>/weeks/<int:number>/reopen-game", bowling.reopen, name="league-reopen-game"),
    path("<slug:league_id>/weeks/<int:number>/stand-in", stand_ins.offer, name="league-offer-stand-in"),
    path("<slug:league_id>/stand-ins", stand_ins.accept, name="league-accept-stand-in"),
    path(
        "<slug:league_id>/stand-ins/<int:stand_in_id>/cancel", stand_ins.cancel, name="league-cancel-stand-in"
    ),
]
