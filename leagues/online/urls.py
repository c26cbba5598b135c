from django.urls import path

from leagues.online import views

urlpatterns = [
    path("<slug:league_id>/weeks/<int:number>/bowl", views.bowl, name="league-bowl"),
    path("<slug:league_id>/weeks/<int:number>/reopen-game", views.reopen, name="league-reopen-game"),
    path("<slug:league_id>/weeks/<int:number>/stand-in", views.offer, name="league-offer-stand-in"),
    path("<slug:league_id>/stand-ins", views.accept, name="league-accept-stand-in"),
    path("<slug:league_id>/stand-ins/<int:stand_in_id>/cancel", views.cancel, name="league-cancel-stand-in"),
]
