from django.urls import path

from games.solitaire import views

urlpatterns = [
    path("", views.solitaire, name="solitaire"),
    path("new", views.new_game, name="solitaire-new"),
    path("rules", views.rules, name="solitaire-rules"),
    path("scorecard.svg", views.blank_scorecard, name="blank-scorecard"),
    path("day", views.day, name="solitaire-day"),
    path("day/<slug:when>", views.day, name="solitaire-day"),
    path("games/<slug:game_id>", views.game, name="solitaire-game"),
]
